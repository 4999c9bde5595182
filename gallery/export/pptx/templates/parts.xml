{# One macro for each kind of file in a deck. #}
{% set OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006" %}
{% set PACKAGE = "http://schemas.openxmlformats.org/package/2006" %}
{% set DRAWING = "http://schemas.openxmlformats.org/drawingml/2006/main" %}
{% set NAMES %}xmlns:a="{{ DRAWING }}" xmlns:r="{{ OFFICE }}/relationships" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"{% endset %}
{% set TREE %}<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{% endset %}
{% set COLOUR_MAP %}<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" hlink="hlink" folHlink="folHlink"{% for n in "123456" %} accent{{ n }}="accent{{ n }}"{% endfor %}/>{% endset %}
{% set MASTERS_COLOURS %}<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>{% endset %}

{% macro content_types(types) %}
<Types xmlns="{{ PACKAGE }}/content-types">
  <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
  <Default Extension="jpg" ContentType="image/jpeg"/>
  <Default Extension="png" ContentType="image/png"/>
  <Default Extension="xml" ContentType="application/xml"/>
  {% for path, type in types.items() %}
  <Override PartName="/{{ path }}" ContentType="{{ type }}"/>
  {% endfor %}
</Types>
{% endmacro %}

{% macro relationships(links) %}
<Relationships xmlns="{{ PACKAGE }}/relationships">
  {% for id, kind, target in links %}
  <Relationship Id="{{ id }}" Type="{{ PACKAGE if kind.startswith('metadata') else OFFICE }}/relationships/{{ kind }}" Target="{{ target }}"/>
  {% endfor %}
</Relationships>
{% endmacro %}

{% macro properties(title, locale) %}
<cp:coreProperties xmlns:cp="{{ PACKAGE }}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">
  <dc:title>{{ title }}</dc:title><dc:language>{{ locale }}</dc:language>
</cp:coreProperties>
{% endmacro %}

{# Keynote is reported to refuse a deck that does not list its notes master. #}
{% macro presentation(numbers, width, height) %}
<p:presentation {{ NAMES }}>
  <p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="master"/></p:sldMasterIdLst>
  <p:notesMasterIdLst><p:notesMasterId r:id="notesMaster"/></p:notesMasterIdLst>
  <p:sldIdLst>{% for number in numbers %}<p:sldId id="{{ 255 + number }}" r:id="slide{{ number }}"/>{% endfor %}</p:sldIdLst>
  <p:sldSz cx="{{ width }}" cy="{{ height }}"/>
  <p:notesSz cx="6858000" cy="9144000"/>
</p:presentation>
{% endmacro %}

{% macro presProps() %}<p:presentationPr {{ NAMES }}/>{% endmacro %}
{% macro viewProps() %}<p:viewPr {{ NAMES }}/>{% endmacro %}
{% macro tableStyles() %}<a:tblStyleLst xmlns:a="{{ DRAWING }}" def="{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}"/>{% endmacro %}

{% macro theme(colours, fonts) %}
{% set plain %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endset %}
<a:theme xmlns:a="{{ DRAWING }}" name="Gallery"><a:themeElements>
  <a:clrScheme name="Gallery">
    {% for slot, colour in colours.items() %}<a:{{ slot }}><a:srgbClr val="{{ colour[1:] }}"/></a:{{ slot }}>{% endfor %}
  </a:clrScheme>
  <a:fontScheme name="Gallery">
    {% for use in ["majorFont", "minorFont"] %}
    <a:{{ use }}>
      <a:latin typeface="{{ fonts.latin }}"/><a:ea typeface="{{ fonts.east_asian }}"/><a:cs typeface="{{ fonts.complex_script }}"/>
    </a:{{ use }}>
    {% endfor %}
  </a:fontScheme>
  <a:fmtScheme name="Flat">
    <a:fillStyleLst>{{ plain * 3 }}</a:fillStyleLst>
    <a:lnStyleLst>{% for n in [1, 2, 3] %}<a:ln w="{{ 6350 * n }}">{{ plain }}</a:ln>{% endfor %}</a:lnStyleLst>
    <a:effectStyleLst>{% for n in [1, 2, 3] %}<a:effectStyle><a:effectLst/></a:effectStyle>{% endfor %}</a:effectStyleLst>
    <a:bgFillStyleLst>{{ plain * 3 }}</a:bgFillStyleLst>
  </a:fmtScheme>
</a:themeElements></a:theme>
{% endmacro %}

{% macro placeholder(id, type, box=none, lines=[], language="") %}
<p:sp>
  <p:nvSpPr>
    <p:cNvPr id="{{ id }}" name="{{ type }}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
    <p:nvPr><p:ph type="{{ type }}"{% if type == "body" %} idx="1"{% endif %}/></p:nvPr>
  </p:nvSpPr>
  <p:spPr>
    {% if box %}
    <a:xfrm><a:off x="{{ box[0] }}" y="{{ box[1] }}"/><a:ext cx="{{ box[2] }}" cy="{{ box[3] }}"/></a:xfrm>
    <a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
    {% endif %}
  </p:spPr>
  {% if type != "sldImg" %}
  <p:txBody><a:bodyPr/>
    {% for line in lines %}<a:p><a:r><a:rPr lang="{{ language }}"/><a:t>{{ line }}</a:t></a:r></a:p>{% else %}<a:p/>{% endfor %}
  </p:txBody>
  {% endif %}
</p:sp>
{% endmacro %}

{% macro text_style(size, colour, font) %}
<a:lvl1pPr><a:defRPr sz="{{ size }}">
  <a:solidFill><a:schemeClr val="{{ colour }}"/></a:solidFill>
  <a:latin typeface="{{ font }}-lt"/><a:ea typeface="{{ font }}-ea"/><a:cs typeface="{{ font }}-cs"/>
</a:defRPr></a:lvl1pPr>
{% endmacro %}

{% macro slideMaster(logo) %}
<p:sldMaster {{ NAMES }}>
  <p:cSld>
    <p:bg><p:bgRef idx="1001"><a:schemeClr val="bg2"/></p:bgRef></p:bg>
    <p:spTree>
      {{ TREE }}
      {{ placeholder(2, "title", [508000, 355600, 11176000, 889000]) }}
      {{ placeholder(3, "body", [508000, 1460500, 11176000, 5016500]) }}
      {{ logo }}
    </p:spTree>
  </p:cSld>
  {{ COLOUR_MAP }}
  <p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="layout"/></p:sldLayoutIdLst>
  <p:txStyles>
    <p:titleStyle>{{ text_style(3600, "accent1", "+mj") }}</p:titleStyle>
    <p:bodyStyle>{{ text_style(2800, "tx1", "+mn") }}</p:bodyStyle>
    <p:otherStyle>{{ text_style(2400, "tx1", "+mn") }}</p:otherStyle>
  </p:txStyles>
</p:sldMaster>
{% endmacro %}

{% macro slideLayout() %}
<p:sldLayout {{ NAMES }} type="titleOnly" preserve="1">
  <p:cSld name="Title Only"><p:spTree>{{ TREE }}{{ placeholder(2, "title") }}</p:spTree></p:cSld>
  {{ MASTERS_COLOURS }}
</p:sldLayout>
{% endmacro %}

{% macro notesMaster() %}
<p:notesMaster {{ NAMES }}>
  <p:cSld><p:spTree>
    {{ TREE }}
    {{ placeholder(2, "sldImg", [685800, 1143000, 5486400, 3086100]) }}
    {{ placeholder(3, "body", [685800, 4400550, 5486400, 3600450]) }}
  </p:spTree></p:cSld>
  {{ COLOUR_MAP }}
  <p:notesStyle>{{ text_style(1400, "tx1", "+mn") }}</p:notesStyle>
</p:notesMaster>
{% endmacro %}

{% macro notesSlide(lines, language) %}
<p:notes {{ NAMES }}>
  <p:cSld><p:spTree>{{ TREE }}{{ placeholder(2, "sldImg") }}{{ placeholder(3, "body", none, lines, language) }}</p:spTree></p:cSld>
  {{ MASTERS_COLOURS }}
</p:notes>
{% endmacro %}

{% macro slide(shapes, background, timing) %}
<p:sld {{ NAMES }}>
  <p:cSld>
    {% if background %}
    <p:bg><p:bgPr><a:solidFill><a:schemeClr val="{{ background }}"/></a:solidFill><a:effectLst/></p:bgPr></p:bg>
    {% endif %}
    <p:spTree>{{ TREE }}{{ shapes }}</p:spTree>
  </p:cSld>
  {{ MASTERS_COLOURS }}
  {% if timing %}<p:transition advClick="0"/>{{ timing }}{% endif %}
</p:sld>
{% endmacro %}
