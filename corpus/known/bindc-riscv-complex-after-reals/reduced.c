#pragma clang optimize off
void quit(int status);
void same(int status, void *got, void *sent, int size);
void same_integer(int status, long long got, long long sent);

double a1_1 = -0x1.828486888a8c5p3;
double a2_1 = -0x1.8e90929496985p3;
double a3_1 = -0x1.9a9c9ea0a2a45p3;
double a4_1 = -0x1.a6a8aaacaeb05p3;
double a5_1 = -0x1.b2b4b6b8babc5p3;
double a6_1 = -0x1.bec0c2c4c6c85p3;
double a7_1 = -0x1.caccced0d2d45p3;
_Complex double a8_1 = __builtin_complex(-0x1.d6d8dadcdee05p3, -0x1.e2e4e6e8eaec5p3);
void call1_(double *a1, double *a2, double *a3, double *a4, double *a5, double *a6, double *a7, _Complex double *a8);
void g1(double a1, double a2, double a3, double a4, double a5, double a6, double a7, _Complex double a8) {
  same(1, &a1, &a1_1, sizeof a1_1);
  same(2, &a2, &a2_1, sizeof a2_1);
  same(3, &a3, &a3_1, sizeof a3_1);
  same(4, &a4, &a4_1, sizeof a4_1);
  same(5, &a5, &a5_1, sizeof a5_1);
  same(6, &a6, &a6_1, sizeof a6_1);
  same(7, &a7, &a7_1, sizeof a7_1);
  same(8, &a8, &a8_1, sizeof a8_1);
}
void into_c1(void) {
  call1_(&a1_1, &a2_1, &a3_1, &a4_1, &a5_1, &a6_1, &a7_1, &a8_1);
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
  register long rn __asm__("a7") = n, ra __asm__("a0") = a,
      rb __asm__("a1") = b, rc __asm__("a2") = c, rd __asm__("a3") = 0;
  __asm__ volatile("ecall"
                   : "+r"(rn), "+r"(ra), "+r"(rb), "+r"(rc), "+r"(rd)
                   : : "memory");
  return ra;
}
void quit(int status) { linux_call(93, status, 0, 0); }
void *memcpy(void *to, const void *from, __SIZE_TYPE__ size) {
  while (size--) ((char *)to)[size] = ((const char *)from)[size];
  return to;
}
void _start(void) {
  into_c1();
  quit(0);
}
