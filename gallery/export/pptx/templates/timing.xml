{# What PowerPoint's own editor writes for Appear and Disappear, with a trigger. #}
{% macro on_click(shape) %}
<p:cond evt="onClick" delay="0"><p:tgtEl><p:spTgt spid="{{ shape }}"/></p:tgtEl></p:cond>
{% endmacro %}
{% set at_once %}<p:stCondLst><p:cond delay="0"/></p:stCondLst>{% endset %}
<p:timing><p:tnLst><p:par>
<p:cTn id="{{ new_id() }}" dur="indefinite" restart="never" nodeType="tmRoot"><p:childTnLst>
{% for trigger, steps in sequences.items() %}
<p:seq concurrent="1" nextAc="seek">
  <p:cTn id="{{ new_id() }}" restart="whenNotActive" fill="hold" evtFilter="cancelBubble" nodeType="interactiveSeq">
    <p:stCondLst>{{ on_click(trigger) }}</p:stCondLst>
    <p:endSync evt="end" delay="0"><p:rtn val="all"/></p:endSync>
    <p:childTnLst>
    {% for step in steps %}
      <p:par><p:cTn id="{{ new_id() }}" fill="hold">
      <p:stCondLst><p:cond delay="{{ 0 if loop.first else 'indefinite' }}"/></p:stCondLst>
      <p:childTnLst><p:par><p:cTn id="{{ new_id() }}" fill="hold">{{ at_once }}<p:childTnLst>
      {% for shape, appears in step %}
        <p:par>
          <p:cTn id="{{ new_id() }}" presetID="1" presetClass="{{ 'entr' if appears else 'exit' }}" presetSubtype="0" fill="hold"{% if shape in builds %} grpId="{{ new_build(shape) }}"{% endif %} nodeType="{{ 'clickEffect' if loop.first else 'withEffect' }}">
          {{ at_once }}
          <p:childTnLst><p:set>
            <p:cBhvr>
              <p:cTn id="{{ new_id() }}" dur="1" fill="hold">{{ at_once }}</p:cTn>
              <p:tgtEl><p:spTgt spid="{{ shape }}"/></p:tgtEl>
              <p:attrNameLst><p:attrName>style.visibility</p:attrName></p:attrNameLst>
            </p:cBhvr>
            <p:to><p:strVal val="{{ 'visible' if appears else 'hidden' }}"/></p:to>
          </p:set></p:childTnLst>
          </p:cTn>
        </p:par>
      {% endfor %}
      </p:childTnLst></p:cTn></p:par></p:childTnLst>
      </p:cTn></p:par>
    {% endfor %}
    </p:childTnLst>
  </p:cTn>
  <p:nextCondLst>{{ on_click(trigger) }}</p:nextCondLst>
</p:seq>
{% endfor %}
</p:childTnLst></p:cTn>
</p:par></p:tnLst>
<p:bldLst>
{% for shape, count in builds.items() %}
  {% for number in range(count) %}<p:bldP spid="{{ shape }}" grpId="{{ number }}" animBg="1"/>{% endfor %}
{% endfor %}
</p:bldLst>
</p:timing>
