<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="firfuzz" time="{{seconds}}">
{{#suites}}
  <testsuite name="{{name}}" tests="{{tests}}" failures="{{failures}}" errors="0" skipped="{{skips}}">
    <testcase classname="firfuzz.{{name}}" name="campaign"><system-out>{{runs}} runs</system-out></testcase>
{{#cases}}
    <testcase classname="firfuzz.{{suite}}" name="{{id}}">
{{#new}}
      <failure type="{{kind}}" message="{{title}}">{{readme}}</failure>
{{/new}}
{{#known}}
      <skipped message="known: {{title}}"/>
{{/known}}
    </testcase>
{{/cases}}
  </testsuite>
{{/suites}}
</testsuites>
