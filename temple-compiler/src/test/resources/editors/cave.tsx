<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave" tilewidth="16" tileheight="16" tilecount="4" columns="0">
 <tile id="0" type="rock">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1" type="ledge">
  <properties>
   <property name="toward" value="south"/>
  </properties>
 </tile>
 <tile id="2" type="Chest">
  <properties>
   <property name="gives" value="gold"/>
   <property name="heavy" type="bool" value="true"/>
   <property name="trap" value="darts"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="unused" type="int" value="3"/>
  </properties>
 </tile>
</tileset>
