// RUN: firfuzz replay %S

// Only the C++ interface shows this failure.
