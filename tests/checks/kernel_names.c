/* Prints the kernels that the library has on this machine. */
#include <mastermind.h>
#include <stdio.h>

int main(void)
{
    for (size_t i = 0; mm_kernel_name(i); i++)
        printf("%s%s", i ? " " : "", mm_kernel_name(i));
    return 0;
}
