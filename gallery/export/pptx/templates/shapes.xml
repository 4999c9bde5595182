{# PowerPoint gives every shape a body, also one without text. #}
{% set NO_TEXT %}<p:txBody><a:bodyPr/><a:p/></p:txBody>{% endset %}

{% macro colour(value) %}
{% if value.startswith("#") %}<a:srgbClr val="{{ value[1:] }}"/>{% else %}<a:schemeClr val="{{ value }}"/>{% endif %}
{% endmacro %}

{% macro paint(fill, stroke, width) %}
{% if fill %}<a:solidFill>{{ colour(fill) }}</a:solidFill>{% else %}<a:noFill/>{% endif %}
{% if stroke %}
<a:ln w="{{ width }}" cap="rnd"><a:solidFill>{{ colour(stroke) }}</a:solidFill><a:round/></a:ln>
{% else %}
<a:ln><a:noFill/></a:ln>
{% endif %}
{% endmacro %}

{% macro place(box) %}
<a:off x="{{ box[0] }}" y="{{ box[1] }}"/><a:ext cx="{{ box[2] }}" cy="{{ box[3] }}"/>
{% endmacro %}

{% macro identity(id, name, about) %}
<p:cNvPr id="{{ id }}" name="{{ name }}"{% if about.alt_text %} descr="{{ about.alt_text }}"{% endif %}>
  {% if about.link %}
  <a:hlinkClick r:id="slide{{ about.link }}" action="ppaction://hlinksldjump"/>
  {% elif about.ends_show %}
  <a:hlinkClick r:id="" action="ppaction://hlinkshowjump?jump=endshow"/>
  {% endif %}
  {% if about.is_decoration %}
  <a:extLst><a:ext uri="{C183D7F6-B498-43B3-948B-1728B52AA6E4}">
    <adec:decorative xmlns:adec="http://schemas.microsoft.com/office/drawing/2017/decorative" val="1"/>
  </a:ext></a:extLst>
  {% endif %}
</p:cNvPr>
{% endmacro %}

{% macro text(identity, rest) %}
<p:sp><p:nvSpPr>{{ identity }}{{ rest }}</p:sp>
{% endmacro %}

{# The rest of a text, which is the same wherever that text stands. #}
{% macro after_identity(box, run, fill, stroke, edge, rounding, is_title) %}
    {% if is_title %}
    <p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="title"/></p:nvPr>
    {% else %}
    <p:cNvSpPr{% if not fill %} txBox="1"{% endif %}/><p:nvPr/>
    {% endif %}
  </p:nvSpPr>
  <p:spPr>
    <a:xfrm>{{ place(box) }}</a:xfrm>
    {% if rounding %}
    <a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val {{ rounding }}"/></a:avLst></a:prstGeom>
    {% else %}
    <a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
    {% endif %}
    {{ paint(fill, stroke, edge) }}
  </p:spPr>
  <p:txBody>
    <a:bodyPr wrap="{{ 'square' if run.wraps else 'none' }}" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"><a:noAutofit/></a:bodyPr>
    <a:p>
      <a:pPr algn="{{ run.align }}"{% if run.backwards %} rtl="1"{% endif %}/>
      {% for text, is_marked in run.pieces %}
      <a:r>
        <a:rPr lang="{{ run.language.tag }}" sz="{{ run.size }}" b="1"{% if is_marked %} u="sng"{% endif %}{% if not run.language.is_sure %} noProof="1"{% endif %}{% if run.is_struck %} strike="sngStrike"{% endif %}>
          <a:solidFill>{{ colour(run.mark_colour if is_marked else run.colour) }}</a:solidFill>
          {% set font = "+mj" if is_title else "+mn" %}
          <a:latin typeface="{{ font }}-lt"/><a:ea typeface="{{ font }}-ea"/><a:cs typeface="{{ font }}-cs"/>
        </a:rPr>
        <a:t>{{ text }}</a:t>
      </a:r>
      {% endfor %}
    </a:p>
  </p:txBody>
{% endmacro %}

{% macro path(identity, box, segments, fill, stroke, width) %}
<p:sp>
  <p:nvSpPr>{{ identity }}<p:cNvSpPr/><p:nvPr/></p:nvSpPr>
  <p:spPr>
    <a:xfrm>{{ place(box) }}</a:xfrm>
    <a:custGeom><a:pathLst><a:path w="{{ box[2] }}" h="{{ box[3] }}">{{ segments }}</a:path></a:pathLst></a:custGeom>
    {{ paint(fill, stroke, width) }}
  </p:spPr>
  {{ NO_TEXT }}
</p:sp>
{% endmacro %}

{% macro group(identity, box, children) %}
<p:grpSp>
  <p:nvGrpSpPr>{{ identity }}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>
  <p:grpSpPr><a:xfrm>{{ place(box) }}<a:chOff x="0" y="0"/><a:chExt cx="{{ box[2] }}" cy="{{ box[3] }}"/></a:xfrm></p:grpSpPr>
  {{ children }}
</p:grpSp>
{% endmacro %}

{# In PowerPoint a shape that is wholly transparent may miss clicks, so this one is at 99%. #}
{% macro glass(identity, box) %}
<p:sp>
  <p:nvSpPr>{{ identity }}<p:cNvSpPr/><p:nvPr/></p:nvSpPr>
  <p:spPr>
    <a:xfrm>{{ place(box) }}</a:xfrm>
    <a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
    <a:solidFill><a:schemeClr val="bg2"><a:alpha val="1000"/></a:schemeClr></a:solidFill>
    <a:ln><a:noFill/></a:ln>
  </p:spPr>
  {{ NO_TEXT }}
</p:sp>
{% endmacro %}

{% macro photo(identity, box, digest) %}
<p:pic>
  <p:nvPicPr>{{ identity }}<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>
  <p:blipFill><a:blip r:embed="photo{{ digest }}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>
  <p:spPr><a:xfrm>{{ place(box) }}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
</p:pic>
{% endmacro %}
