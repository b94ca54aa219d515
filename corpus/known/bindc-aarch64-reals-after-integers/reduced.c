#pragma clang optimize off
void quit(int status);
void same(int status, void *got, void *sent, int size);
void same_integer(int status, long long got, long long sent);

struct t1 { double c1; double c2; };
long long a1_1 = (long long)0x828486888a8c8e90;
long long a2_1 = (long long)0x929496989a9c9ea0;
long long a3_1 = (long long)0xa2a4a6a8aaacaeb0;
long long a4_1 = (long long)0xb2b4b6b8babcbec0;
long long a5_1 = (long long)0xc2c4c6c8caccced0;
double a6_1 = -0x1.d2d4d6d8dadc5p3;
long long a7_1 = (long long)0xdee0e2e4e6e8eaec;
long long a8_1 = (long long)0xeef0f2f4f6f8fa84;
double a9_1 = -0x1.86888a8c8e905p3;
double a10_1 = -0x1.929496989a9c5p3;
double a11_1 = -0x1.9ea0a2a4a6a85p3;
long long a12_1 = (long long)0xaaacaeb0b2b4b6b8;
double a13_1 = -0x1.babcbec0c2c45p3;
double a14_1 = -0x1.c6c8caccced05p3;
double a15_1 = -0x1.d2d4d6d8dadc5p3;
struct t1 a16_1 = {-0x1.dee0e2e4e6e85p3, -0x1.eaeceef0f2f45p3};
void call1_(long long *a1, long long *a2, long long *a3, long long *a4, long long *a5, double *a6, long long *a7, long long *a8, double *a9, double *a10, double *a11, long long *a12, double *a13, double *a14, double *a15, struct t1 *a16);
void g1(long long a1, long long a2, long long a3, long long a4, long long a5, double a6, long long a7, long long a8, double a9, double a10, double a11, long long a12, double a13, double a14, double a15, struct t1 a16) {
  same(1, &a1, &a1_1, sizeof a1_1);
  same(2, &a2, &a2_1, sizeof a2_1);
  same(3, &a3, &a3_1, sizeof a3_1);
  same(4, &a4, &a4_1, sizeof a4_1);
  same(5, &a5, &a5_1, sizeof a5_1);
  same(6, &a6, &a6_1, sizeof a6_1);
  same(7, &a7, &a7_1, sizeof a7_1);
  same(8, &a8, &a8_1, sizeof a8_1);
  same(9, &a9, &a9_1, sizeof a9_1);
  same(10, &a10, &a10_1, sizeof a10_1);
  same(11, &a11, &a11_1, sizeof a11_1);
  same(12, &a12, &a12_1, sizeof a12_1);
  same(13, &a13, &a13_1, sizeof a13_1);
  same(14, &a14, &a14_1, sizeof a14_1);
  same(15, &a15, &a15_1, sizeof a15_1);
  same(16, &a16, &a16_1, sizeof a16_1);
}
void into_c1(void) {
  call1_(&a1_1, &a2_1, &a3_1, &a4_1, &a5_1, &a6_1, &a7_1, &a8_1, &a9_1, &a10_1, &a11_1, &a12_1, &a13_1, &a14_1, &a15_1, &a16_1);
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
  register long rn __asm__("x8") = n, ra __asm__("x0") = a,
      rb __asm__("x1") = b, rc __asm__("x2") = c, rd __asm__("x3") = 0;
  __asm__ volatile("svc 0"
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
