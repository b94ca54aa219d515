// RUN: firfuzz replay %S

// No test with stock tools is known for this failure.
