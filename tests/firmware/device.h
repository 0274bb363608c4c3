/* What the programs here need from the device that they run on. */
#ifndef TESTS_DEVICE_H
#define TESTS_DEVICE_H

void show(const char *text);

#endif
