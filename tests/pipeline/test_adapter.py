"""Each function of the adapter against the installed Snakemake, on a workflow of a few lines."""

import pytest

from tests.commands import run_module

SNAKEFILE = """
from contextlib import contextmanager, nullcontext
from pathlib import Path
from wordkiln.pipeline.adapter import Workflow

rule theirs:
    output: "theirs"
    shell: "touch {output}"

W = Workflow(workflow)
pathvars: results="./"

rule first:
    output: "<results>/first"
    log: "first.log"
    shell: "echo made > {output}; test ! -e fail"
checkpoint choice:
    input: "first"
    output: "choice"
    shell: "touch {output}"
rule last:
    input: lambda _: checkpoints.choice.get().output
    output: "last-{name}"
    params: size=lambda w: {"a": 1}[w.name]
    shell: "echo {params.size} > {output}"
rule circle:
    input: "circle.txt"
    output: "circle.txt"
    shell: "true"
rule everything:
    input: "last-a", "theirs"

W.adopt_rules()

def say(*values):
    print("SAID", *values, flush=True)

def names(jobs):
    return sorted(str(output) for job in jobs for output in job.outputs)

def take_part(on_cycle=print, judge=len, around=nullcontext):
    W.take_part(on_cycle, judge, around)

def noting(name, then=lambda: ""):
    @contextmanager
    def context():
        say(name, "begins", any(Path(".snakemake/locks").glob("*")))
        try:
            yield
        finally:
            say(name, "ends", then())
    return context
"""


@pytest.fixture
def run(project):
    def run(code, *arguments, module="snakemake"):
        project.write("Snakefile", SNAKEFILE + code)
        run.output = run_module([module, *arguments, "--cores", "1"], project.folder, {}).stdout
        return [line[5:].strip() for line in run.output.splitlines() if line.startswith("SAID")]

    return run


@pytest.mark.slow
def test_rules_jobs_and_the_order_of_the_hooks(run):
    code = """
def facts():
    job, last = W.job_that_makes(Path("last-a")), W.rule_named("last")
    say([rule.name for rule in W.rules], W.may_name("report"), W.rule_named("no"))
    say(last.outputs, last.has_wildcards, last.wildcards_for("last-b"), last.wildcards_for("x"))
    say(job.params, *job.inputs, W.job_that_makes(Path("last-b")), W.job_that_makes(Path("theirs")))
    say(sorted(W.targets), W.named_by_flags, *sorted(W.asked_files))
    say(names(W.jobs), W.is_dry, W.uses_cluster)
W.rule_named("last").add_params(code=2)
W.around_run(noting("run"))
W.around_planning(noting("planning"))
def judge(jobs):
    if jobs:
        say(names(jobs))
take_part(judge=judge, around=noting("jobs", facts))
"""
    assert run(code, "last-a", "first", "--forcerun", "first") == [
        "run begins False",
        *("planning begins False", "planning ends", "planning begins False"),
        "['choice', 'first', 'last-a']",
        "planning ends",
        "jobs begins True",
        *["['last-a']"] * 2,  # planned anew around a checkpoint, which a user's workflow may have
        "['first', 'choice', 'last', 'circle', 'everything'] True None",
        "['last-{name}'] True {'name': 'b'} None",
        "{'size': 1, 'code': 2} choice None None",
        "['first', 'last-a'] {'first'} first last-a",
        "['choice', 'first', 'last-a'] False False",
        "jobs ends None",
        "run ends",
    ], run.output
    assert "jobs begins True" in run(code, "last-a")
    assert "Nothing to be done" in run.output


@pytest.mark.slow
def test_forcing_holding_and_the_default_target(run, project):
    first = project.write("first", "old")
    hold = "take_part(judge=lambda jobs: [job.hold() for job in jobs if job.logs])"
    run(hold, "choice", "--forceall")
    assert (first.read_text(), (project.folder / "choice").exists()) == ("old", True)

    force = """
workflow.default_target = None
W.default_to(rules.everything)
def judge(jobs):
    for job in jobs:
        if job.is_forced:
            job.force_inputs()
        if job.logs and not Path("last-a").exists():
            job.force()
take_part(judge=judge)
"""
    run(force)
    assert first.read_text() == "made\n"
    last = project.write("last-a", "old")
    run(force, "everything", "--force")
    assert last.read_text() == "1\n"


def test_snakemake_deletes_nothing_of_ours(run, project):
    code = """
W.replace_removal(lambda path: say("output", path), lambda path: say("log", path))
take_part(around=noting("jobs", lambda: (names(W.failed_jobs), names(W.running_jobs))))
"""
    project.write("fail", "")
    assert run(code, "first")[1:] == [
        *("output first", "log first.log", "output first"),
        "jobs ends (['first'], [])",
    ]
    theirs = project.write("theirs", "")
    assert run(code, "first", "theirs", "--delete-all-output") == ["output first"]
    assert (project.folder / "first").exists()
    assert not theirs.exists()


@pytest.mark.slow
def test_a_read_only_output_of_ours_does_not_stop_a_run(run, project):
    code = """
import os
os.access = lambda *_, **__: False  # as for anyone but root
W.replace_removal(say, say)
"""
    project.write("first", "")
    project.write("theirs", "")
    assert run(code, "first", "--force") == ["first", "first.log"]
    run(code, "theirs", "--force")
    assert "ProtectedOutputException" in run.output


@pytest.mark.slow
def test_a_cycle_is_seen_though_its_file_exists(run, project):
    project.write("circle.txt", "")
    assert run("take_part(on_cycle=say)", "circle", "--dry-run") == ["circle.txt"]


def test_the_command_line_and_the_log(run, project):
    program = """
from snakemake_interface_logger_plugins.base import LogHandlerBase
from wordkiln.pipeline import adapter

class Handler(LogHandlerBase):
    writes_to_stream = True
    writes_to_file = has_filter = has_formatter = needs_rulegraph = False

    def emit(self, record):
        if hasattr(record, "gift") or record.name == "wordkiln" or record.levelname == "ERROR":
            print("SAID", getattr(record, "gift", None) or record.getMessage().splitlines()[0])

parser, options = adapter.parse_arguments()
adapter.log_only_to(Handler, options)
adapter.begin_every_job_with("touch begun; ")
print("SAID", adapter.run_snakemake(parser, options))
"""
    code = """
from wordkiln.core.progress import log
W.attach_to_start(gift="the run")
log.info("Our own line.")
"""
    project.write("program.py", program)
    assert run(code, "first", module="program") == ["Our own line.", "the run", "True"]
    assert (project.folder / "begun").exists()
    assert "rule first" not in run.output
