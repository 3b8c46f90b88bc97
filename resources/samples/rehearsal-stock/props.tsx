<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Props" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <properties>
  <property name="drawnForTileSize" type="int" value="16"/>
 </properties>
 <image source="props.png" width="80" height="16"/>
</tileset>
