#include <mastermind.h>
