// The entry point of each oracle. Each is defined in the file of its name.

#ifndef FIRFUZZ_ORACLES_JUDGES_H
#define FIRFUZZ_ORACLES_JUDGES_H

#include "oracles/Oracle.h"

namespace firfuzz {

void judgeVerify(const Trial &trial, Judgement &judgement);
void judgeAbi(const Trial &trial, Judgement &judgement);
// These two share Meaning.cpp.
void judgeInterpret(const Trial &trial, Judgement &judgement);
void judgeSmt(const Trial &trial, Judgement &judgement);
void judgeNative(const Trial &trial, Judgement &judgement);
void crossLink(const Trial &own, const Trial &other, Judgement &judgement);
void judgeContract(const Trial &trial, Judgement &judgement);
void judgeExecute(const Trial &trial, Judgement &judgement);
void judgeTypes(const Trial &trial, Judgement &judgement);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_JUDGES_H
