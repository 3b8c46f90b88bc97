<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Things" tilewidth="32" tileheight="42" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="drawnForTileSize" type="int" value="16"/>
 </properties>
 <tile id="0">
  <image source="wanderer.png" width="12" height="12"/>
 </tile>
 <tile id="1">
  <image source="tree.png" width="32" height="42"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="33" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image source="bush.png" width="18" height="16"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="14" height="7"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image source="rock.png" width="16" height="14"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="6" width="14" height="7"/>
  </objectgroup>
 </tile>
</tileset>
