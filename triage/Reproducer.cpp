#include "triage/Reproducer.h"

using namespace llvm;

namespace firfuzz {

json::Value toJSON(const Symptom &symptom) {
  return json::Object{
      {"subject", symptom.subject},     {"key", symptom.key},
      {"failure", symptom.failure},     {"facts", symptom.facts},
      {"inherited", symptom.inherited}, {"regression", symptom.regression}};
}

json::Value toJSON(const Reproducer &reproducer) {
  return json::Object{{"program", reproducer.program},
                      {"ops", reproducer.ops},
                      {"passes", reproducer.passes},
                      {"failure", reproducer.failure},
                      {"signature", reproducer.signature.key},
                      {"title", reproducer.signature.title},
                      {"symptom", reproducer.symptom},
                      {"lowered", reproducer.lowered}};
}

bool fromJSON(const json::Value &value, Symptom &symptom, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("subject", symptom.subject) &&
         object.map("key", symptom.key) &&
         object.map("failure", symptom.failure) &&
         object.map("facts", symptom.facts) &&
         object.mapOptional("inherited", symptom.inherited) &&
         object.mapOptional("regression", symptom.regression);
}

} // namespace firfuzz
