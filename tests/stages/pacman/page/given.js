import { stdin } from "node:process";
import { json } from "node:stream/consumers";

/** What headless.py sent. */
export const given = await json(stdin);
