<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="practice-{{ identifier }}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="lists">
    <organization identifier="lists">
      <title>{{ title }}</title>
      <item identifier="list" identifierref="page" isvisible="true">
        <title>{{ title }}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{{ launched }}">
      <file href="{{ launched }}"/>
    </resource>
  </resources>
</manifest>
