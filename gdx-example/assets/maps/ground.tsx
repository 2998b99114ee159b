<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ground" tilewidth="16" tileheight="16" tilecount="96" columns="8">
 <image source="ground.png" width="128" height="192"/>
</tileset>
