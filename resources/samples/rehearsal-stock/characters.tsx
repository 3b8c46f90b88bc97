<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Characters" tilewidth="12" tileheight="12" tilecount="24" columns="6">
 <properties>
  <property name="drawnForTileSize" type="int" value="16"/>
 </properties>
 <image source="characters.png" width="72" height="48"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="140"/>
   <frame tileid="0" duration="140"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="140"/>
   <frame tileid="2" duration="140"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="140"/>
   <frame tileid="4" duration="140"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="140"/>
   <frame tileid="6" duration="140"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="140"/>
   <frame tileid="8" duration="140"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="140"/>
   <frame tileid="10" duration="140"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="140"/>
   <frame tileid="12" duration="140"/>
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="140"/>
   <frame tileid="14" duration="140"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="140"/>
   <frame tileid="16" duration="140"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="140"/>
   <frame tileid="18" duration="140"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="140"/>
   <frame tileid="20" duration="140"/>
  </animation>
 </tile>
</tileset>
