<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="scenery" tilewidth="32" tileheight="32" tilecount="4" columns="4">
 <image source="scenery.png" width="128" height="32"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="9,26 13,22 19,22 23,26 19,30 13,30"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,16 30,16 30,30 2,30"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,32 0,12 32,12 32,32 24,32 24,22 8,22 8,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,32 0,12 32,12 32,32 24,32 24,22 8,22 8,32"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
