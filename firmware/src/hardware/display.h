#pragma once

void display_start(void);
