@ What cortex_m.c cannot say in C.
    .syntax unified
    .thumb

    .section .vectors, "a"
    .word stack_top, on_reset, on_fault, on_fault

    .text
    .global semihost, stack_pointer

    .thumb_func
semihost:
    bkpt 0xAB
    bx lr

    .thumb_func
stack_pointer:
    mov r0, sp
    bx lr
