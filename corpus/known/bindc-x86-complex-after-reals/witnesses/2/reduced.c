#pragma clang optimize off
void quit(int status);
void same(int status, void *got, void *sent, int size);
void same_integer(int status, long long got, long long sent);

double a1_1 = -0x1.828486888a8c5p3;
double a2_1 = -0x1.8e90929496985p3;
double a3_1 = -0x1.9a9c9ea0a2a45p3;
double a4_1 = -0x1.a6a8aaacaeb05p3;
long long a5_1 = (long long)0xb2b4b6b8babcbec0;
long long a6_1 = (long long)0xc2c4c6c8caccced0;
long long a7_1 = (long long)0xd2d4d6d8dadcdee0;
long long a8_1 = (long long)0xe2e4e6e8eaeceef0;
double a9_1 = -0x1.f2f4f6f8fa845p3;
double a10_1 = -0x1.86888a8c8e905p3;
long long a11_1 = (long long)0x929496989a9c9ea0;
long long a12_1 = (long long)0xa2a4a6a8aaacaeb0;
double a13_1 = -0x1.b2b4b6b8babc5p3;
double a14_1 = -0x1.bec0c2c4c6c85p3;
_Complex float a15_1 = __builtin_complex(-0x1.cacccep3f, -0x1.d0d2d4p3f);
long long a16_1 = (long long)0xd6d8dadcdee0e2e4;
void f1(double a1, double a2, double a3, double a4, long long a5, long long a6, long long a7, long long a8, double a9, double a10, long long a11, long long a12, double a13, double a14, _Complex float a15, long long a16);
void got1_(double *a1, double *a2, double *a3, double *a4, long long *a5, long long *a6, long long *a7, long long *a8, double *a9, double *a10, long long *a11, long long *a12, double *a13, double *a14, _Complex float *a15, long long *a16) {
  same(1, &*a1, &a1_1, sizeof a1_1);
  same(2, &*a2, &a2_1, sizeof a2_1);
  same(3, &*a3, &a3_1, sizeof a3_1);
  same(4, &*a4, &a4_1, sizeof a4_1);
  same(5, &*a5, &a5_1, sizeof a5_1);
  same(6, &*a6, &a6_1, sizeof a6_1);
  same(7, &*a7, &a7_1, sizeof a7_1);
  same(8, &*a8, &a8_1, sizeof a8_1);
  same(9, &*a9, &a9_1, sizeof a9_1);
  same(10, &*a10, &a10_1, sizeof a10_1);
  same(11, &*a11, &a11_1, sizeof a11_1);
  same(12, &*a12, &a12_1, sizeof a12_1);
  same(13, &*a13, &a13_1, sizeof a13_1);
  same(14, &*a14, &a14_1, sizeof a14_1);
  same(15, &*a15, &a15_1, sizeof a15_1);
  same(16, &*a16, &a16_1, sizeof a16_1);
}
void into_fortran1(void) {
  f1(a1_1, a2_1, a3_1, a4_1, a5_1, a6_1, a7_1, a8_1, a9_1, a10_1, a11_1, a12_1, a13_1, a14_1, a15_1, a16_1);
}

/* The rest stands in for a C library. */
void same(int status, void *got, void *sent, int size) {
  for (int i = 0; i < size; ++i) /* A zero is padding. */
    if (((char *)sent)[i] && ((char *)sent)[i] != ((char *)got)[i])
      quit(status);
}
void same_integer(int status, long long got, long long sent) {
  if (got != sent)
    quit(status);
}
__attribute__((noinline))
long linux_call(long n, long a, long b, long c) {
  register long rn __asm__("rax") = n, ra __asm__("rdi") = a,
      rb __asm__("rsi") = b, rc __asm__("rdx") = c, rd __asm__("r10") = 0;
  __asm__ volatile("syscall"
                   : "+r"(rn), "+r"(ra), "+r"(rb), "+r"(rc), "+r"(rd)
                   : : "memory");
  return rn;
}
void quit(int status) { linux_call(60, status, 0, 0); }
void *memcpy(void *to, const void *from, __SIZE_TYPE__ size) {
  while (size--) ((char *)to)[size] = ((const char *)from)[size];
  return to;
}
__attribute__((force_align_arg_pointer)) void _start(void) {
  into_fortran1();
  quit(0);
}
