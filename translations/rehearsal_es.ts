<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>Nivel an&amp;terior</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>Tamaño &amp;real</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>Encuadrar &amp;nivel</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>Mostrar c&amp;uadrícula</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>&amp;Patrones</translation>
    </message>
    <message>
        <source>&amp;Prefabs</source>
        <translation>Pre&amp;fabs</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>&amp;Vista previa</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Select Objects</source>
        <translation>Seleccionar &amp;objetos</translation>
    </message>
    <message>
        <source>Stamp &amp;Brush</source>
        <translation>&amp;Sello</translation>
    </message>
    <message>
        <source>Bucket &amp;Fill</source>
        <translation>&amp;Cubo de relleno</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Goma</translation>
    </message>
    <message>
        <source>Layer &amp;Above</source>
        <translation>Capa s&amp;uperior</translation>
    </message>
    <message>
        <source>Layer &amp;Below</source>
        <translation>Capa &amp;inferior</translation>
    </message>
    <message>
        <source>Show or &amp;Hide Layer</source>
        <translation>&amp;Mostrar u ocultar capa</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Layer</source>
        <translation>Blo&amp;quear o desbloquear capa</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Objeto</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Voltear &amp;horizontalmente</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Voltear &amp;verticalmente</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Empujar a la izquierda</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Empujar a la derecha</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Empujar hacia arriba</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Empujar hacia abajo</translation>
    </message>
    <message>
        <source>Move a Tile Left</source>
        <translation>Mover una casilla a la izquierda</translation>
    </message>
    <message>
        <source>Move a Tile Right</source>
        <translation>Mover una casilla a la derecha</translation>
    </message>
    <message>
        <source>Move a Tile Up</source>
        <translation>Mover una casilla hacia arriba</translation>
    </message>
    <message>
        <source>Move a Tile Down</source>
        <translation>Mover una casilla hacia abajo</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Jugar o pausar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Avanzar un paso</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Show What Is &amp;Solid</source>
        <translation>Mostrar lo &amp;sólido</translation>
    </message>
    <message>
        <source>&amp;Solid Layer</source>
        <translation>Capa só&amp;lida</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Más rápido</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>&amp;Take Control</source>
        <translation>Tomar el &amp;control</translation>
    </message>
    <message>
        <source>Sa&amp;ve Run…</source>
        <translation>&amp;Guardar partida…</translation>
    </message>
    <message>
        <source>&amp;Follow Character</source>
        <translation>&amp;Seguir al personaje</translation>
    </message>
    <message>
        <source>Show Sprites</source>
        <translation>Mostrar sprites</translation>
    </message>
    <message>
        <source>Show State Colours</source>
        <translation>Mostrar colores de estado</translation>
    </message>
    <message>
        <source>Show State Names</source>
        <translation>Mostrar nombres de estado</translation>
    </message>
    <message>
        <source>Show Sight Cones</source>
        <translation>Mostrar conos de visión</translation>
    </message>
    <message>
        <source>Show Paths</source>
        <translation>Mostrar trayectos</translation>
    </message>
    <message>
        <source>Show Health</source>
        <translation>Mostrar salud</translation>
    </message>
    <message>
        <source>In the preview</source>
        <translation>En la vista previa</translation>
    </message>
    <message>
        <source>Move Left</source>
        <translation>Ir a la izquierda</translation>
    </message>
    <message>
        <source>Move Right</source>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Ir arriba</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Ir abajo</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Special Attack</source>
        <translation>Ataque especial</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Swap Weapon</source>
        <translation>Cambiar de arma</translation>
    </message>
    <message>
        <source>Interact</source>
        <translation>Interactuar</translation>
    </message>
    <message>
        <source>Take Back a Move</source>
        <translation>Deshacer un movimiento</translation>
    </message>
    <message>
        <source>Replay the Run</source>
        <translation>Repetir la partida</translation>
    </message>
    <message>
        <source>Stop Replay or Give Back Control</source>
        <translation>Detener la repetición o devolver el control</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cort&amp;ar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation>Pegar en su &amp;lugar</translation>
    </message>
    <message>
        <source>Duplicat&amp;e</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>&amp;Invertir selección</translation>
    </message>
    <message>
        <source>&amp;Find and Replace Tiles</source>
        <translation>&amp;Buscar y reemplazar patrones</translation>
    </message>
    <message>
        <source>Preference&amp;s…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>En el lienzo</translation>
    </message>
    <message>
        <source>Cancel Drag, Tool or Selection</source>
        <translation>Cancelar arrastre, herramienta o selección</translation>
    </message>
    <message>
        <source>Finish Drawing</source>
        <translation>Terminar de dibujar</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>New &amp;Top-down Level</source>
        <translation>Nue&amp;vo nivel cenital</translation>
    </message>
    <message>
        <source>New Plat&amp;former Level</source>
        <translation>Nuevo nivel de &amp;plataformas</translation>
    </message>
    <message>
        <source>&amp;Clear Recent Files</source>
        <translation>&amp;Borrar archivos recientes</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Reopen C&amp;losed Level</source>
        <translation>Rea&amp;brir nivel cerrado</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Abrir e&amp;jemplo</translation>
    </message>
    <message>
        <source>&amp;Meadow Sample</source>
        <translation>Ejemplo de p&amp;radera</translation>
    </message>
    <message>
        <source>&amp;Stealth Sample</source>
        <translation>Ejemplo de &amp;sigilo</translation>
    </message>
    <message>
        <source>&amp;Platformer Sample</source>
        <translation>Ejemplo de &amp;plataformas</translation>
    </message>
    <message>
        <source>&amp;Export as Image…</source>
        <translation>E&amp;xportar como imagen…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <translation>Nivel sig&amp;uiente</translation>
    </message>
    <message>
        <source>Start Pa&amp;ge</source>
        <translation>Página de &amp;inicio</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>&amp;Capa</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nueva</translation>
    </message>
    <message>
        <source>New &amp;Tile Layer</source>
        <translation>Nueva capa de &amp;patrones</translation>
    </message>
    <message>
        <source>New &amp;Object Layer</source>
        <translation>Nueva capa de &amp;objetos</translation>
    </message>
    <message>
        <source>New &amp;Image Layer</source>
        <translation>Nueva capa de &amp;imagen</translation>
    </message>
    <message>
        <source>New &amp;Group</source>
        <translation>Nuevo &amp;grupo</translation>
    </message>
    <message>
        <source>New Layer by &amp;Copy</source>
        <translation>Nueva capa al &amp;copiar</translation>
    </message>
    <message>
        <source>New Layer by C&amp;ut</source>
        <translation>Nueva capa al cor&amp;tar</translation>
    </message>
    <message>
        <source>R&amp;ename Layer</source>
        <translation>&amp;Renombrar capa</translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation>&amp;Duplicar capa</translation>
    </message>
    <message>
        <source>&amp;Merge Layer Down</source>
        <translation>&amp;Combinar hacia abajo</translation>
    </message>
    <message>
        <source>Dele&amp;te Layer</source>
        <translation>&amp;Eliminar capa</translation>
    </message>
    <message>
        <source>&amp;Group Layers</source>
        <translation>&amp;Agrupar capas</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>Desa&amp;grupar</translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation>&amp;Subir capa</translation>
    </message>
    <message>
        <source>Lo&amp;wer Layer</source>
        <translation>&amp;Bajar capa</translation>
    </message>
    <message>
        <source>Show or Hide &amp;Other Layers</source>
        <translation>Mostrar u ocultar &amp;otras capas</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock Other Layers</source>
        <translation>Bloquear o desbloquear o&amp;tras capas</translation>
    </message>
    <message>
        <source>&amp;Add Tileset…</source>
        <translation>&amp;Añadir conjunto de patrones…</translation>
    </message>
    <message>
        <source>T&amp;ileset Properties</source>
        <translation>Pr&amp;opiedades del conjunto</translation>
    </message>
    <message>
        <source>Tileset &amp;Grid…</source>
        <translation>&amp;Cuadrícula del conjunto…</translation>
    </message>
    <message>
        <source>Add Pictures to C&amp;ollection…</source>
        <translation>Añadir &amp;imágenes a la colección…</translation>
    </message>
    <message>
        <source>Move Tileset to Its Own &amp;File</source>
        <translation>&amp;Mover conjunto a su propio archivo</translation>
    </message>
    <message>
        <source>Re&amp;move Tileset</source>
        <translation>&amp;Quitar conjunto de patrones</translation>
    </message>
    <message>
        <source>Leve&amp;l</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>Level &amp;Properties</source>
        <translation>&amp;Propiedades del nivel</translation>
    </message>
    <message>
        <source>&amp;Resize Level…</source>
        <translation>&amp;Redimensionar nivel…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>R&amp;ecortar a la selección</translation>
    </message>
    <message>
        <source>&amp;Next Tileset</source>
        <translation>Conjunto &amp;siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tileset</source>
        <translation>Conjunto a&amp;nterior</translation>
    </message>
    <message>
        <source>Re&amp;load Pictures</source>
        <translation>Recar&amp;gar imágenes</translation>
    </message>
    <message>
        <source>&amp;Solid Tiles</source>
        <translation>Patrones só&amp;lidos</translation>
    </message>
    <message>
        <source>Make &amp;Terrain of Picked Tiles</source>
        <translation>Crear &amp;terreno con los patrones elegidos</translation>
    </message>
    <message>
        <source>&amp;Align and Distribute</source>
        <translation>&amp;Alinear y distribuir</translation>
    </message>
    <message>
        <source>Align &amp;Left Edges</source>
        <translation>Alinear a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>&amp;Centrar en horizontal</translation>
    </message>
    <message>
        <source>Align &amp;Right Edges</source>
        <translation>Alinear a la &amp;derecha</translation>
    </message>
    <message>
        <source>Align &amp;Tops</source>
        <translation>Alinear &amp;arriba</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>C&amp;entrar en vertical</translation>
    </message>
    <message>
        <source>Align &amp;Bottoms</source>
        <translation>Alinear a&amp;bajo</translation>
    </message>
    <message>
        <source>Distribute &amp;Horizontally</source>
        <translation>Distribuir &amp;horizontalmente</translation>
    </message>
    <message>
        <source>Distribute &amp;Vertically</source>
        <translation>Distribuir &amp;verticalmente</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>&amp;Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Girar a la i&amp;zquierda</translation>
    </message>
    <message>
        <source>Ra&amp;ise</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Lo&amp;wer</source>
        <translation>Ba&amp;jar</translation>
    </message>
    <message>
        <source>Raise to &amp;Top</source>
        <translation>&amp;Traer al frente</translation>
    </message>
    <message>
        <source>Lower to &amp;Bottom</source>
        <translation>Enviar al &amp;fondo</translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation>&amp;Puntos</translation>
    </message>
    <message>
        <source>&amp;Join Points</source>
        <translation>&amp;Unir puntos</translation>
    </message>
    <message>
        <source>&amp;Split Sides</source>
        <translation>&amp;Dividir lados</translation>
    </message>
    <message>
        <source>Delete S&amp;ide</source>
        <translation>Eliminar &amp;lado</translation>
    </message>
    <message>
        <source>&amp;Extend Line</source>
        <translation>&amp;Prolongar línea</translation>
    </message>
    <message>
        <source>&amp;Close or Open Line</source>
        <translation>&amp;Cerrar o abrir línea</translation>
    </message>
    <message>
        <source>&amp;Make Prefab</source>
        <translation>Crear prefa&amp;b</translation>
    </message>
    <message>
        <source>A&amp;pply to Prefab</source>
        <translation>Ap&amp;licar al prefab</translation>
    </message>
    <message>
        <source>Re&amp;set to Prefab</source>
        <translation>&amp;Restablecer al prefab</translation>
    </message>
    <message>
        <source>Detach &amp;from Prefab</source>
        <translation>&amp;Desvincular del prefab</translation>
    </message>
    <message>
        <source>Store Stamp 1</source>
        <translation>Guardar sello 1</translation>
    </message>
    <message>
        <source>Use Stamp 1</source>
        <translation>Usar sello 1</translation>
    </message>
    <message>
        <source>Store Stamp 2</source>
        <translation>Guardar sello 2</translation>
    </message>
    <message>
        <source>Use Stamp 2</source>
        <translation>Usar sello 2</translation>
    </message>
    <message>
        <source>Store Stamp 3</source>
        <translation>Guardar sello 3</translation>
    </message>
    <message>
        <source>Use Stamp 3</source>
        <translation>Usar sello 3</translation>
    </message>
    <message>
        <source>Store Stamp 4</source>
        <translation>Guardar sello 4</translation>
    </message>
    <message>
        <source>Use Stamp 4</source>
        <translation>Usar sello 4</translation>
    </message>
    <message>
        <source>Store Stamp 5</source>
        <translation>Guardar sello 5</translation>
    </message>
    <message>
        <source>Use Stamp 5</source>
        <translation>Usar sello 5</translation>
    </message>
    <message>
        <source>Store Stamp 6</source>
        <translation>Guardar sello 6</translation>
    </message>
    <message>
        <source>Use Stamp 6</source>
        <translation>Usar sello 6</translation>
    </message>
    <message>
        <source>Store Stamp 7</source>
        <translation>Guardar sello 7</translation>
    </message>
    <message>
        <source>Use Stamp 7</source>
        <translation>Usar sello 7</translation>
    </message>
    <message>
        <source>Store Stamp 8</source>
        <translation>Guardar sello 8</translation>
    </message>
    <message>
        <source>Use Stamp 8</source>
        <translation>Usar sello 8</translation>
    </message>
    <message>
        <source>Store Stamp 9</source>
        <translation>Guardar sello 9</translation>
    </message>
    <message>
        <source>Use Stamp 9</source>
        <translation>Usar sello 9</translation>
    </message>
    <message>
        <source>Store&amp;d Stamps</source>
        <translation>Sellos g&amp;uardados</translation>
    </message>
    <message>
        <source>&amp;Terrain Brush</source>
        <translation>Pincel de &amp;terreno</translation>
    </message>
    <message>
        <source>S&amp;hape Fill</source>
        <translation>Relleno de &amp;forma</translation>
    </message>
    <message>
        <source>Select &amp;Area</source>
        <translation>Seleccionar á&amp;rea</translation>
    </message>
    <message>
        <source>Magic &amp;Wand</source>
        <translation>&amp;Varita mágica</translation>
    </message>
    <message>
        <source>Select Sa&amp;me Tile</source>
        <translation>Seleccionar el &amp;mismo patrón</translation>
    </message>
    <message>
        <source>Ra&amp;ndom Tiles</source>
        <translation>Patrones al a&amp;zar</translation>
    </message>
    <message>
        <source>Shape Fill Draws Ellipses</source>
        <translation>Relleno de forma con elipses</translation>
    </message>
    <message>
        <source>Edit P&amp;oints</source>
        <translation>&amp;Editar puntos</translation>
    </message>
    <message>
        <source>Draw &amp;Rectangle</source>
        <translation>&amp;Dibujar rectángulo</translation>
    </message>
    <message>
        <source>Place Po&amp;int</source>
        <translation>Colocar pu&amp;nto</translation>
    </message>
    <message>
        <source>Draw E&amp;llipse</source>
        <translation>Dibujar e&amp;lipse</translation>
    </message>
    <message>
        <source>Draw &amp;Capsule</source>
        <translation>Di&amp;bujar cápsula</translation>
    </message>
    <message>
        <source>Draw &amp;Polygon</source>
        <translation>Dibujar &amp;polígono</translation>
    </message>
    <message>
        <source>Place Tile</source>
        <translation>Colocar patrón</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>Colocar prefab</translation>
    </message>
    <message>
        <source>Place Te&amp;xt</source>
        <translation>Colocar te&amp;xto</translation>
    </message>
    <message>
        <source>Draw Ro&amp;ute</source>
        <translation>Dibu&amp;jar ruta</translation>
    </message>
    <message>
        <source>Offset La&amp;yers</source>
        <translation>Despl&amp;azar capas</translation>
    </message>
    <message>
        <source>Show All &amp;Links</source>
        <translation>Mostrar todos los en&amp;laces</translation>
    </message>
    <message>
        <source>&amp;Highlight Current Layer</source>
        <translation>Resal&amp;tar capa actual</translation>
    </message>
    <message>
        <source>S&amp;napping</source>
        <translation>Ajuste ma&amp;gnético</translation>
    </message>
    <message>
        <source>&amp;No Snapping</source>
        <translation>&amp;Sin ajuste</translation>
    </message>
    <message>
        <source>Snap to &amp;Pixels</source>
        <translation>Ajustar a &amp;píxeles</translation>
    </message>
    <message>
        <source>Snap to &amp;Fine Grid</source>
        <translation>Ajustar a cuadrícula &amp;fina</translation>
    </message>
    <message>
        <source>Snap to &amp;Grid</source>
        <translation>Ajustar a &amp;cuadrícula</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>&amp;Capas</translation>
    </message>
    <message>
        <source>O&amp;bjects</source>
        <translation>O&amp;bjetos</translation>
    </message>
    <message>
        <source>Histo&amp;ry</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Minimapa</translation>
    </message>
    <message>
        <source>Inspe&amp;ctor</source>
        <translation>&amp;Inspector</translation>
    </message>
    <message>
        <source>Tileset &amp;Editor</source>
        <translation>&amp;Editor de conjuntos</translation>
    </message>
    <message>
        <source>Hi&amp;de or Show All Panels</source>
        <translation>Ocultar o mostrar to&amp;dos los paneles</translation>
    </message>
    <message>
        <source>&amp;Behaviour</source>
        <translation>Compor&amp;tamiento</translation>
    </message>
    <message>
        <source>&amp;Edit Behaviour</source>
        <translation>&amp;Editar comportamiento</translation>
    </message>
    <message>
        <source>&amp;New Behaviour</source>
        <translation>&amp;Nuevo comportamiento</translation>
    </message>
    <message>
        <source>Make &amp;Unique</source>
        <translation>&amp;Hacer único</translation>
    </message>
    <message>
        <source>&amp;Add State</source>
        <translation>&amp;Añadir estado</translation>
    </message>
    <message>
        <source>&amp;Pause on Entering This State</source>
        <translation>&amp;Pausar al entrar en este estado</translation>
    </message>
    <message>
        <source>&amp;Fit Graph</source>
        <translation>Encuadrar &amp;grafo</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Re&amp;troceder un paso</translation>
    </message>
    <message>
        <source>S&amp;kip a Second</source>
        <translation>A&amp;vanzar un segundo</translation>
    </message>
    <message>
        <source>Rewi&amp;nd a Second</source>
        <translation>Retroceder &amp;un segundo</translation>
    </message>
    <message>
        <source>S&amp;how Event</source>
        <translation>Mostrar &amp;evento</translation>
    </message>
    <message>
        <source>Show Trails</source>
        <translation>Mostrar rastros</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Behavio&amp;ur</source>
        <translation>C&amp;omportamiento</translation>
    </message>
    <message>
        <source>Replay &amp;History</source>
        <translation>Reproducir &amp;historial</translation>
    </message>
    <message>
        <source>Clear Histor&amp;y…</source>
        <translation>B&amp;orrar historial…</translation>
    </message>
    <message>
        <source>Pan While Held</source>
        <translation>Desplazar vista (mantener)</translation>
    </message>
    <message numerus="yes">
        <source>Recording a macro in %1: %n step(s)</source>
        <translation>
            <numerusform>Grabando una macro en %1: %n paso</numerusform>
            <numerusform>Grabando una macro en %1: %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Macros</source>
        <translation>&amp;Macros</translation>
    </message>
    <message>
        <source>&amp;Record Macro</source>
        <translation>&amp;Grabar macro</translation>
    </message>
    <message>
        <source>Repeat &amp;Last Command</source>
        <translation>&amp;Repetir último comando</translation>
    </message>
    <message>
        <source>&amp;Manage Macros…</source>
        <translation>&amp;Administrar macros…</translation>
    </message>
    <message>
        <source>Command Palette…</source>
        <translation>Paleta de comandos…</translation>
    </message>
    <message>
        <source>Go to Object or Layer…</source>
        <translation>Ir a objeto o capa…</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>Com&amp;probar</translation>
    </message>
    <message>
        <source>Show &amp;Problems</source>
        <translation>Mostrar &amp;problemas</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Resolver</translation>
    </message>
    <message>
        <source>Solve &amp;Unseen</source>
        <translation>Resolver &amp;sin ser visto</translation>
    </message>
    <message>
        <source>Save Run as Play&amp;test</source>
        <translation>&amp;Guardar partida como prueba</translation>
    </message>
    <message>
        <source>&amp;New Playtest for the Solver</source>
        <translation>&amp;Nueva prueba para el solucionador</translation>
    </message>
    <message>
        <source>&amp;Edit Playtest…</source>
        <translation>&amp;Editar prueba…</translation>
    </message>
    <message>
        <source>&amp;Run Playtests</source>
        <translation>E&amp;jecutar pruebas</translation>
    </message>
    <message>
        <source>Export &amp;Heatmap…</source>
        <translation>Exportar &amp;mapa de calor…</translation>
    </message>
    <message>
        <source>&amp;Open Run…</source>
        <translation>A&amp;brir partida…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>The playtest was not saved.</source>
        <translation>No se guardó la prueba.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Añadir conjunto de patrones</translation>
    </message>
    <message>
        <source>Pictures and tilesets (*.png *.jpg *.jpeg *.bmp *.gif *.tsx *.tsj *.json);;All files (*)</source>
        <translation>Imágenes y conjuntos de patrones (*.png *.jpg *.jpeg *.bmp *.gif *.tsx *.tsj *.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Add Pictures to Collection</source>
        <translation>Añadir imágenes a la colección</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif);;All files (*)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.bmp *.gif);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Name the Macro</source>
        <translation>Nombrar la macro</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>Macro</translation>
    </message>
    <message>
        <source>The macro was not saved.</source>
        <translation>No se guardó la macro.</translation>
    </message>
    <message>
        <source>Stop and Name…</source>
        <translation>Detener y nombrar…</translation>
    </message>
    <message>
        <source>Stop &amp;Recording…</source>
        <translation>Detener &amp;grabación…</translation>
    </message>
    <message>
        <source>Move to &amp;Layer</source>
        <translation>&amp;Mover a la capa</translation>
    </message>
    <message>
        <source>Stored as stamp %1.</source>
        <translation>Guardado como sello %1.</translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation>Panel siguiente</translation>
    </message>
    <message>
        <source>Previous Panel</source>
        <translation>Panel anterior</translation>
    </message>
    <message>
        <source>Saving the macro…</source>
        <translation>Guardando la macro…</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>Clear the Link</source>
        <translation>Quitar el enlace</translation>
    </message>
    <message>
        <source>another layer has the same id, %1</source>
        <translation>otra capa tiene el mismo id, %1</translation>
    </message>
    <message>
        <source>another object has the same id, %1</source>
        <translation>otro objeto tiene el mismo id, %1</translation>
    </message>
    <message>
        <source>Give It a New Id</source>
        <translation>Asignar un id nuevo</translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, which nothing gives</source>
        <translation>%1 necesita «%2», pero nada lo da</translation>
    </message>
    <message>
        <source>%1 waits for &quot;%2&quot;, which nothing sends</source>
        <translation>%1 espera «%2», pero nada lo envía</translation>
    </message>
    <message>
        <source>the key &quot;%2&quot; is behind the door it opens, %1</source>
        <translation>la llave «%2» está tras la puerta que abre, %1</translation>
    </message>
    <message>
        <source>the trigger for &quot;%2&quot; is behind the door it opens, %1</source>
        <translation>el activador de «%2» está tras la puerta que abre, %1</translation>
    </message>
    <message>
        <source>%1 opens only with %2, which is out of reach</source>
        <translation>%1 solo se abre con %2, que está fuera de alcance</translation>
    </message>
    <message>
        <source>every way to %1 leads through a hazard</source>
        <translation>todos los caminos a %1 pasan por un peligro</translation>
    </message>
    <message>
        <source>walls leave the player no way to %1</source>
        <translation>las paredes cierran al jugador todo camino a %1</translation>
    </message>
    <message>
        <source>the level has no player</source>
        <translation>el nivel no tiene jugador</translation>
    </message>
    <message>
        <source>the level has no goal</source>
        <translation>el nivel no tiene meta</translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, and %3</source>
        <translation>%1 necesita «%2», y %3</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>it starts inside a wall</source>
        <translation>empieza dentro de una pared</translation>
    </message>
    <message>
        <source>Move It Out</source>
        <translation>Sacar de la pared</translation>
    </message>
    <message>
        <source>the route of %1 goes through a wall after its point %2</source>
        <translation>la ruta de %1 atraviesa una pared tras su punto %2</translation>
    </message>
    <message>
        <source>it needs &quot;%1&quot;, and the level has no such key</source>
        <translation>necesita «%1», y el nivel no tiene esa llave</translation>
    </message>
    <message>
        <source>it waits for the signal &quot;%1&quot;, which nothing sends</source>
        <translation>espera la señal «%1», pero nada la envía</translation>
    </message>
    <message>
        <source>it is unreachable: %1</source>
        <translation>es inalcanzable: %1</translation>
    </message>
    <message>
        <source>it is unreachable</source>
        <translation>es inalcanzable</translation>
    </message>
    <message>
        <source>the way to %1 is higher or further than the player can jump</source>
        <translation>el camino a %1 exige un salto más alto o más largo que el del jugador</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Infinite %3 map, tiles of %4 x %5 pixels</source>
        <translation>Mapa %3 infinito, patrones de %4 x %5 píxeles</translation>
    </message>
    <message>
        <source>%1 x %2 %3 map, tiles of %4 x %5 pixels</source>
        <translation>Mapa %3 de %1 x %2, patrones de %4 x %5 píxeles</translation>
    </message>
    <message numerus="yes">
        <source>%n tileset(s)</source>
        <translation>
            <numerusform>%n conjunto de patrones</numerusform>
            <numerusform>%n conjuntos de patrones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n capa</numerusform>
            <numerusform>%n capas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n objeto</numerusform>
            <numerusform>%n objetos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solid cell(s)</source>
        <translation>
            <numerusform>%n celda sólida</numerusform>
            <numerusform>%n celdas sólidas</numerusform>
        </translation>
    </message>
    <message>
        <source>the name must end in .png</source>
        <translation>el nombre debe terminar en .png</translation>
    </message>
    <message>
        <source>Summarise a level</source>
        <translation>Resumir un nivel</translation>
    </message>
    <message>
        <source>Write a map, tileset or template in the format that OUT&apos;s extension names</source>
        <translation>Escribir un mapa, conjunto de patrones o plantilla en el formato que indica la extensión de OUT</translation>
    </message>
    <message>
        <source>One JSON command a line</source>
        <translation>Un comando JSON por línea</translation>
    </message>
    <message>
        <source>The level to write</source>
        <translation>El nivel que se escribirá</translation>
    </message>
    <message>
        <source>Draw the visible layers as a PNG</source>
        <translation>Dibujar las capas visibles como PNG</translation>
    </message>
    <message>
        <source>Inspects, edits, converts, draws and runs levels without a display.</source>
        <translation>Inspecciona, edita, convierte, dibuja y ejecuta niveles sin pantalla.</translation>
    </message>
    <message>
        <source>Print the result as one JSON value</source>
        <translation>Mostrar el resultado como un solo valor JSON</translation>
    </message>
    <message>
        <source>Run a level&apos;s characters</source>
        <translation>Simular los personajes de un nivel</translation>
    </message>
    <message>
        <source>How long to run, at 60 a second</source>
        <translation>Duración, a 60 por segundo</translation>
    </message>
    <message>
        <source>The most threads to use; the result is the same</source>
        <translation>Número máximo de hilos; el resultado es el mismo</translation>
    </message>
    <message>
        <source>Write where each character is</source>
        <translation>Escribir dónde está cada personaje</translation>
    </message>
    <message>
        <source>Trace only every Kth tick</source>
        <translation>Registrar solo uno de cada K ticks</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>Tick %1 of %2</source>
        <translation>Tick %1 de %2</translation>
    </message>
    <message>
        <source>For each line &quot;x1 y1 x2 y2&quot; on standard input, print the length of the shortest walk</source>
        <translation>Por cada línea «x1 y1 x2 y2» de la entrada estándar, mostrar la longitud del camino más corto</translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default the recording&apos;s, or 1</source>
        <translation>Semilla de los números aleatorios; por defecto, la de la grabación o 1</translation>
    </message>
    <message>
        <source>A recorded run to play</source>
        <translation>Una partida grabada que reproducir</translation>
    </message>
    <message>
        <source>each line must be four whole numbers: x1 y1 x2 y2</source>
        <translation>cada línea debe tener cuatro números enteros: x1 y1 x2 y2</translation>
    </message>
    <message>
        <source>spawning stopped at the limit of 10,000</source>
        <translation>la generación se detuvo en el límite de 10 000</translation>
    </message>
    <message numerus="yes">
        <source>%n actor(s) at tick %1, %2; hash %3</source>
        <translation>
            <numerusform>%n actor en el tick %1, %2; hash %3</numerusform>
            <numerusform>%n actores en el tick %1, %2; hash %3</numerusform>
        </translation>
    </message>
    <message>
        <source>this level uses &quot;%1&quot;, whose tiles get new ids; pass --others update or --others leave</source>
        <translation>este nivel usa «%1», cuyos patrones cambian de id; indique --others update o --others leave</translation>
    </message>
    <message>
        <source>What to do about other levels when a tileset&apos;s layout changes</source>
        <translation>Qué hacer con otros niveles cuando cambia la disposición de un conjunto de patrones</translation>
    </message>
    <message>
        <source>Run an edit script or a macro, all or nothing</source>
        <translation>Ejecutar un script de edición o una macro, todo o nada</translation>
    </message>
    <message>
        <source>The ids of the selected objects, as 7,8</source>
        <translation>Los id de los objetos seleccionados, como 7,8</translation>
    </message>
    <message>
        <source>The selected cells, as x,y,width,height</source>
        <translation>Las celdas seleccionadas, como x,y,ancho,alto</translation>
    </message>
    <message>
        <source>The current layer&apos;s name or id; by default the top one</source>
        <translation>Nombre o id de la capa actual; por defecto, la superior</translation>
    </message>
    <message>
        <source>The cell under the cursor, as x,y</source>
        <translation>La celda bajo el cursor, como x,y</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>objeto %1</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>capa %1</translation>
    </message>
    <message>
        <source>Find what is wrong with levels</source>
        <translation>Buscar problemas en niveles</translation>
    </message>
    <message>
        <source>Search for a run that wins</source>
        <translation>Buscar una partida ganadora</translation>
    </message>
    <message>
        <source>Write the winning run as a recording</source>
        <translation>Escribir la partida ganadora como grabación</translation>
    </message>
    <message>
        <source>How long to search; by default 30</source>
        <translation>Duración de la búsqueda; por defecto, 30</translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default 1</source>
        <translation>Semilla de los números aleatorios; por defecto, 1</translation>
    </message>
    <message>
        <source>Win without being seen</source>
        <translation>Ganar sin ser visto</translation>
    </message>
    <message>
        <source>Run saved playtests</source>
        <translation>Ejecutar pruebas guardadas</translation>
    </message>
    <message>
        <source>Use the seeds from 1 to this, and not the files&apos; own</source>
        <translation>Usar las semillas de 1 a este valor, y no las de los archivos</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML</source>
        <translation>Escribir los resultados como JUnit XML</translation>
    </message>
    <message>
        <source>Write four heatmaps of each playtest to this folder</source>
        <translation>Escribir cuatro mapas de calor de cada prueba en esta carpeta</translation>
    </message>
    <message>
        <source>write it as I/N, with I from 1 to N</source>
        <translation>escríbalo como I/N, con I de 1 a N</translation>
    </message>
    <message>
        <source>Do only the Ith of N equal parts, as 2/4</source>
        <translation>Hacer solo la parte I de N partes iguales, como 2/4</translation>
    </message>
    <message>
        <source>%1: %2 of %3 passed, %4 won</source>
        <translation>%1: superadas: %2 de %3; ganadas: %4</translation>
    </message>
    <message>
        <source>seed %1: %2</source>
        <translation>semilla %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) done</source>
        <translation>
            <numerusform>%n partida terminada</numerusform>
            <numerusform>%n partidas terminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>the result would overwrite this file, which is of another kind</source>
        <translation>el resultado sobrescribiría este archivo, que es de otro tipo</translation>
    </message>
    <message>
        <source>the result would overwrite this picture, which the level uses</source>
        <translation>el resultado sobrescribiría esta imagen, que usa el nivel</translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation>no se puede escribir la salida</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The clipboard holds no tiles or objects.</source>
        <translation>El portapapeles no contiene patrones ni objetos.</translation>
    </message>
    <message>
        <source>There is nothing in the selection on the chosen layers.</source>
        <translation>No hay nada en la selección en las capas elegidas.</translation>
    </message>
    <message>
        <source>Select some states first.</source>
        <translation>Seleccione primero algún estado.</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Leyendo el portapapeles…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>there is no object with the id %1</source>
        <translation>no hay ningún objeto con el id %1</translation>
    </message>
    <message>
        <source>there is no layer with the id %1</source>
        <translation>no hay ninguna capa con el id %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile layer</source>
        <translation>«%1» no es una capa de patrones</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an object layer</source>
        <translation>«%1» no es una capa de objetos</translation>
    </message>
    <message>
        <source>text cannot contain control characters</source>
        <translation>el texto no puede contener caracteres de control</translation>
    </message>
    <message>
        <source>the level has no ids left</source>
        <translation>al nivel no le quedan id libres</translation>
    </message>
    <message>
        <source>that is too far to move</source>
        <translation>el desplazamiento es demasiado grande</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>Colocar objeto</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>nothing in the level refers to &quot;%1&quot;</source>
        <translation>nada en el nivel hace referencia a «%1»</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Localizar %1</translation>
    </message>
    <message>
        <source>the cell %1, %2 is outside the layer &quot;%3&quot;</source>
        <translation>la celda %1, %2 está fuera de la capa «%3»</translation>
    </message>
    <message>
        <source>Erase Tiles</source>
        <translation>Borrar patrones</translation>
    </message>
    <message>
        <source>Paint Tiles</source>
        <translation>Pintar patrones</translation>
    </message>
    <message>
        <source>Fill Area</source>
        <translation>Rellenar área</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field that can be set</source>
        <translation>«%1» no es un campo modificable</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Mostrar %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ocultar %1</translation>
    </message>
    <message>
        <source>a property needs a name</source>
        <translation>una propiedad necesita un nombre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a component</source>
        <translation>«%1» no es un componente</translation>
    </message>
    <message>
        <source>the level has no such tileset</source>
        <translation>el nivel no tiene ese conjunto de patrones</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is missing</source>
        <translation>falta el conjunto de patrones «%1»</translation>
    </message>
    <message>
        <source>that would be more cells than the limit of 268 million</source>
        <translation>se superaría el límite de 268 millones de celdas</translation>
    </message>
    <message numerus="yes">
        <source>%n Layer(s)</source>
        <translation>
            <numerusform>%n capa</numerusform>
            <numerusform>%n capas</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ in offset or size, so their tiles do not line up</source>
        <translation>«%1» y «%2» difieren en desplazamiento o tamaño, así que sus patrones no coinciden</translation>
    </message>
    <message>
        <source>Add Layer %1</source>
        <translation>Añadir capa %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>merging takes a tile or object layer with one of its kind right below it</source>
        <translation>para combinar hace falta una capa de patrones o de objetos con otra del mismo tipo justo debajo</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <translation>Combinar %1 con %2</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>only a group can hold layers</source>
        <translation>solo un grupo puede contener capas</translation>
    </message>
    <message>
        <source>a group cannot go inside itself</source>
        <translation>un grupo no puede ir dentro de sí mismo</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Agrupar %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a group</source>
        <translation>«%1» no es un grupo</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>Desagrupar %1</translation>
    </message>
    <message>
        <source>a level needs at least one cell</source>
        <translation>un nivel necesita al menos una celda</translation>
    </message>
    <message>
        <source>Resize Level to %1 × %2</source>
        <translation>Redimensionar nivel a %1 × %2</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recargar %1</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>Subir %1</translation>
    </message>
    <message>
        <source>Lower %1</source>
        <translation>Bajar %1</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>Mover %1 a %2</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>Pegar %1</translation>
    </message>
    <message>
        <source>Paste Area</source>
        <translation>Pegar área</translation>
    </message>
    <message>
        <source>a prefab&apos;s tileset needs a file of its own; use Move Tileset to Its Own File first</source>
        <translation>el conjunto de patrones de un prefab necesita su propio archivo; use antes «Mover conjunto a su propio archivo»</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; is missing</source>
        <translation>falta el prefab «%1»</translation>
    </message>
    <message>
        <source>Make Prefab %1</source>
        <translation>Crear prefab %1</translation>
    </message>
    <message>
        <source>%1 has no prefab</source>
        <translation>%1 no tiene prefab</translation>
    </message>
    <message>
        <source>a link belongs to one level, so a prefab cannot hold it</source>
        <translation>un enlace pertenece a un solo nivel, así que un prefab no puede contenerlo</translation>
    </message>
    <message>
        <source>Apply %1 to Its Prefab</source>
        <translation>Aplicar %1 a su prefab</translation>
    </message>
    <message>
        <source>Reset %1 to the Prefab</source>
        <translation>Restablecer %1 al prefab</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>Desvincular %1</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Voltear %1</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>Girar %1</translation>
    </message>
    <message>
        <source>a size must stay above 0</source>
        <translation>el tamaño debe ser mayor que 0</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Redimensionar %1</translation>
    </message>
    <message>
        <source>a polygon needs three points, and a polyline two</source>
        <translation>un polígono necesita tres puntos, y una polilínea, dos</translation>
    </message>
    <message>
        <source>a tile or a text has no points</source>
        <translation>un patrón o un texto no tiene puntos</translation>
    </message>
    <message>
        <source>Reshape %1</source>
        <translation>Cambiar forma de %1</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>Alinear %1</translation>
    </message>
    <message>
        <source>it takes three objects or more to space them evenly</source>
        <translation>hacen falta al menos tres objetos para distribuirlos por igual</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>Distribuir %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such terrain</source>
        <translation>«%1» no tiene ese terreno</translation>
    </message>
    <message>
        <source>no tile is all &quot;%1&quot;, so it cannot fill whole cells</source>
        <translation>ningún patrón es solo «%1», así que no puede rellenar celdas enteras</translation>
    </message>
    <message>
        <source>Erase Terrain</source>
        <translation>Borrar terreno</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>Pintar terreno</translation>
    </message>
    <message>
        <source>Copy Area</source>
        <translation>Copiar área</translation>
    </message>
    <message>
        <source>Move Area</source>
        <translation>Mover área</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n Tile(s)</source>
        <translation>
            <numerusform>Reemplazar %n patrón</numerusform>
            <numerusform>Reemplazar %n patrones</numerusform>
        </translation>
    </message>
    <message>
        <source>no whole tile fits on the picture with that size, margin and spacing</source>
        <translation>con ese tamaño, margen y espaciado no cabe ningún patrón entero en la imagen</translation>
    </message>
    <message>
        <source>Add Tileset %1</source>
        <translation>Añadir conjunto de patrones %1</translation>
    </message>
    <message>
        <source>a terrain set may have %1 terrains, and needs eight marks that name them on each of its tiles</source>
        <translation>un conjunto de terrenos puede tener %1 terrenos y necesita ocho marcas que los indiquen en cada uno de sus patrones</translation>
    </message>
    <message>
        <source>the level already uses &quot;%1&quot;</source>
        <translation>el nivel ya usa «%1»</translation>
    </message>
    <message>
        <source>a tileset needs a picture</source>
        <translation>un conjunto de patrones necesita una imagen</translation>
    </message>
    <message>
        <source>pictures, with their sizes, can be added only to a collection</source>
        <translation>las imágenes, con sus tamaños, solo pueden añadirse a una colección</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Tile(s)</source>
        <translation>
            <numerusform>Añadir %n patrón</numerusform>
            <numerusform>Añadir %n patrones</numerusform>
        </translation>
    </message>
    <message>
        <source>the level uses tiles of &quot;%1&quot;; erase or replace them first</source>
        <translation>el nivel usa patrones de «%1»; bórrelos o reemplácelos primero</translation>
    </message>
    <message>
        <source>Remove Tileset %1</source>
        <translation>Quitar conjunto de patrones %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a file of its own</source>
        <translation>«%1» ya tiene su propio archivo</translation>
    </message>
    <message>
        <source>Move Tileset to %1</source>
        <translation>Mover conjunto de patrones a %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a collection, and has no sheet</source>
        <translation>«%1» es una colección y no tiene hoja</translation>
    </message>
    <message>
        <source>Fit %1 to Its Picture</source>
        <translation>Ajustar %1 a su imagen</translation>
    </message>
    <message>
        <source>%1: collision shapes</source>
        <translation>%1: formas de colisión</translation>
    </message>
    <message>
        <source>a frame needs a tile of the same tileset, and a time from 0 up</source>
        <translation>un fotograma necesita un patrón del mismo conjunto y una duración de 0 o más</translation>
    </message>
    <message>
        <source>%1: animation</source>
        <translation>%1: animación</translation>
    </message>
    <message>
        <source>Remove Terrain Set %1</source>
        <translation>Quitar conjunto de terrenos %1</translation>
    </message>
    <message>
        <source>Add Terrain Set %1</source>
        <translation>Añadir conjunto de terrenos %1</translation>
    </message>
    <message>
        <source>Change Terrain Set %1</source>
        <translation>Cambiar conjunto de terrenos %1</translation>
    </message>
    <message>
        <source>the level has no room for more tiles</source>
        <translation>en el nivel no caben más patrones</translation>
    </message>
    <message>
        <source>tiles of &quot;%1&quot; that are in use would no longer be on its sheet</source>
        <translation>algunos patrones de «%1» en uso quedarían fuera de su hoja</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 a %3</translation>
    </message>
    <message>
        <source>%1: %2 %3 to %4</source>
        <translation>%1: %2 de %3 a %4</translation>
    </message>
    <message>
        <source>%1: add %2</source>
        <translation>%1: añadir %2</translation>
    </message>
    <message>
        <source>a path needs a property and one of its members</source>
        <translation>una ruta necesita una propiedad y uno de sus miembros</translation>
    </message>
    <message>
        <source>there is no class or list with the member %1</source>
        <translation>no hay ninguna clase ni lista con el miembro %1</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>Bloquear %1</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>Desbloquear %1</translation>
    </message>
    <message>
        <source>%1: remove %2</source>
        <translation>%1: quitar %2</translation>
    </message>
    <message>
        <source>a behaviour needs an object to run it</source>
        <translation>un comportamiento necesita un objeto que lo ejecute</translation>
    </message>
    <message>
        <source>New Behaviour %1</source>
        <translation>Nuevo comportamiento %1</translation>
    </message>
    <message>
        <source>%1 has no behaviour</source>
        <translation>%1 no tiene comportamiento</translation>
    </message>
    <message>
        <source>Make Behaviour %1 Unique</source>
        <translation>Hacer único el comportamiento %1</translation>
    </message>
    <message>
        <source>Set Parameter %1</source>
        <translation>Definir parámetro %1</translation>
    </message>
    <message>
        <source>Set Variable %1</source>
        <translation>Definir variable %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not declared</source>
        <translation>no se ha declarado «%1»</translation>
    </message>
    <message>
        <source>there is no state &quot;%1&quot;</source>
        <translation>no existe el estado «%1»</translation>
    </message>
    <message>
        <source>it needs a name</source>
        <translation>necesita un nombre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ in being solid, so merging would change the walls</source>
        <translation>solo una de las capas «%1» y «%2» es sólida, así que combinarlas cambiaría las paredes</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
    <message numerus="yes">
        <source>%n State(s)</source>
        <translation>
            <numerusform>%n estado</numerusform>
            <numerusform>%n estados</numerusform>
        </translation>
    </message>
    <message>
        <source>Any State</source>
        <translation>Cualquier estado</translation>
    </message>
    <message>
        <source>%1 has no transition at position %2</source>
        <translation>%1 no tiene transición en la posición %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>%1: colour</source>
        <translation>%1: color</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>Empezar en %1</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>Renombrar %1 como %2</translation>
    </message>
    <message>
        <source>each state needs one place</source>
        <translation>cada estado necesita una posición</translation>
    </message>
    <message>
        <source>Move States</source>
        <translation>Mover estados</translation>
    </message>
    <message>
        <source>a state cannot go inside itself</source>
        <translation>un estado no puede ir dentro de sí mismo</translation>
    </message>
    <message>
        <source>Unnest %1</source>
        <translation>Desanidar %1</translation>
    </message>
    <message>
        <source>Nest %1 in %2</source>
        <translation>Anidar %1 en %2</translation>
    </message>
    <message>
        <source>%1: no longer %2</source>
        <translation>%1: dejar de %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add Transition from %1 to %2</source>
        <translation>Añadir transición de %1 a %2</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>De %1 a %2: %3</translation>
    </message>
    <message>
        <source>tried as number %1</source>
        <translation>se evalúa en la posición %1</translation>
    </message>
    <message>
        <source>Delete Transition from %1 to %2</source>
        <translation>Eliminar transición de %1 a %2</translation>
    </message>
    <message>
        <source>the stroke would put down more tiles than the limit of 16 million</source>
        <translation>el trazo superaría el límite de 16 millones de patrones</translation>
    </message>
    <message>
        <source>several states are called &quot;%1&quot;; rename one of them first</source>
        <translation>varios estados se llaman «%1»; renombre antes uno de ellos</translation>
    </message>
    <message numerus="yes">
        <source>Reload %n File(s)</source>
        <translation>
            <numerusform>Recargar %n archivo</numerusform>
            <numerusform>Recargar %n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep Own %1</source>
        <translation>Conservar versión propia de %1</translation>
    </message>
    <message>
        <source>Macro %1</source>
        <translation>Macro %1</translation>
    </message>
    <message>
        <source>the level cannot be edited while its history plays</source>
        <translation>el nivel no se puede editar mientras se reproduce su historial</translation>
    </message>
    <message>
        <source>another edit is still under way</source>
        <translation>hay otra edición en curso</translation>
    </message>
</context>
<context>
    <name>Components</name>
    <message>
        <source>The behaviour file to run</source>
        <translation>El archivo de comportamiento que se ejecuta</translation>
    </message>
    <message>
        <source>%1 must be one of: %2</source>
        <translation>%1 debe ser uno de estos valores: %2</translation>
    </message>
    <message>
        <source>%1 must have the type %2</source>
        <translation>%1 debe ser de tipo %2</translation>
    </message>
    <message>
        <source>tiles/s</source>
        <translation>casillas/s</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>Runs a behaviour, which is a state machine.</source>
        <translation>Ejecuta un comportamiento, que es una máquina de estados.</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Comportamiento</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>The id of the object that marks home; 0 for where it starts</source>
        <translation>El id del objeto que marca la base; 0 para el punto de partida</translation>
    </message>
    <message>
        <source>%1 needs a %2</source>
        <translation>%1 necesita %2</translation>
    </message>
    <message>
        <source>a Door cannot have a Mover</source>
        <translation>un Door no puede tener un Mover</translation>
    </message>
    <message>
        <source>%1 needs a file</source>
        <translation>%1 necesita un archivo</translation>
    </message>
    <message>
        <source>Is solid until it opens. With no item and no signal, a touch opens it.</source>
        <translation>Es sólida hasta que se abre. Sin ítem ni señal, se abre al tocarla.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Requiere</translation>
    </message>
    <message>
        <source>Opens when touched by one who has this item</source>
        <translation>Se abre cuando la toca alguien que tiene este ítem</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Señal</translation>
    </message>
    <message>
        <source>Opens when this signal reaches it</source>
        <translation>Se abre cuando le llega esta señal</translation>
    </message>
    <message>
        <source>A player who touches it wins.</source>
        <translation>El jugador que la toca gana.</translation>
    </message>
    <message>
        <source>An item that the player must have, if any</source>
        <translation>Un ítem que el jugador debe tener (opcional)</translation>
    </message>
    <message>
        <source>Hurts a player who touches it. A player with no Health loses at once.</source>
        <translation>Hiere al jugador que lo toca. Un jugador sin Health pierde al instante.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>The health that a touch takes</source>
        <translation>La salud que quita un contacto</translation>
    </message>
    <message>
        <source>Safe on top</source>
        <translation>Seguro por arriba</translation>
    </message>
    <message>
        <source>A platformer who lands on it bounces off unhurt</source>
        <translation>Un personaje de plataformas que cae encima rebota ileso</translation>
    </message>
    <message>
        <source>Takes damage. At 0 a player loses, and anything else is removed.</source>
        <translation>Recibe daño. Al llegar a 0, un jugador pierde y todo lo demás se elimina.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>What it starts with</source>
        <translation>El valor inicial</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>How long it cannot be hurt again</source>
        <translation>Cuánto tiempo es invulnerable después</translation>
    </message>
    <message>
        <source>Carries items, picks them up and opens doors, as a player does anyway.</source>
        <translation>Lleva ítems, los recoge y abre puertas, como ya hace un jugador.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Ítems</translation>
    </message>
    <message>
        <source>What it starts with, between commas</source>
        <translation>Lo que tiene al empezar, separado por comas</translation>
    </message>
    <message>
        <source>Moves, dashes and jumps. The object&apos;s box is its body.</source>
        <translation>Se mueve, se impulsa y salta. La caja del objeto es su cuerpo.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>A platformer falls and jumps. A flyer passes over walkers.</source>
        <translation>El de plataformas cae y salta. El volador pasa sobre los que caminan.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>How far a dash goes; 0 for no dash</source>
        <translation>Distancia de un impulso; 0 para no tenerlo</translation>
    </message>
    <message>
        <source>Dash cooldown</source>
        <translation>Recarga del impulso</translation>
    </message>
    <message>
        <source>The time from one dash to the next</source>
        <translation>El tiempo entre un impulso y el siguiente</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Altura de salto</translation>
    </message>
    <message>
        <source>Platformer: how high a full jump lifts the body</source>
        <translation>Plataformas: cuánto eleva el cuerpo un salto completo</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Platformer: how fast a fall gains speed</source>
        <translation>Plataformas: cuánto acelera una caída</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Platformer: how fast it starts and stops</source>
        <translation>Plataformas: con qué rapidez arranca y frena</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Tiempo coyote</translation>
    </message>
    <message>
        <source>Platformer: how long it can still jump after leaving a ledge</source>
        <translation>Plataformas: cuánto tiempo puede saltar aún tras dejar un borde</translation>
    </message>
    <message>
        <source>Is taken by a player, or anyone with an Inventory, who touches it.</source>
        <translation>Lo recoge al tocarlo un jugador o cualquiera con Inventory.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Ítem</translation>
    </message>
    <message>
        <source>What the taker then has</source>
        <translation>Lo que obtiene quien lo recoge</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>Cura</translation>
    </message>
    <message>
        <source>The health that it gives back</source>
        <translation>La salud que devuelve</translation>
    </message>
    <message>
        <source>Takes the keyboard, picks things up, and wins or loses.</source>
        <translation>Responde al teclado, recoge cosas y gana o pierde.</translation>
    </message>
    <message>
        <source>A line to patrol. Without a Brain, it just follows it.</source>
        <translation>Una línea que patrullar. Sin Brain, se limita a seguirla.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trayecto</translation>
    </message>
    <message>
        <source>The id of a polyline or polygon; 0 to stand at home</source>
        <translation>El id de una polilínea o un polígono; 0 para quedarse en la base</translation>
    </message>
    <message>
        <source>By shape, a polygon loops and a polyline goes back and forth</source>
        <translation>Según la forma: un polígono da vueltas y una polilínea va y vuelve</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>How long it stands at each point</source>
        <translation>Cuánto tiempo se detiene en cada punto</translation>
    </message>
    <message>
        <source>A cone of view, which walls block.</source>
        <translation>Un cono de visión, que las paredes bloquean.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Where it looks at first: 0 is right and 90 is down</source>
        <translation>Adónde mira al principio: 0 es a la derecha y 90 es abajo</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>How far it sees</source>
        <translation>Hasta dónde ve</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>How wide it sees; 360 is all round</source>
        <translation>Amplitud de visión; 360 es todo alrededor</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fija</translation>
    </message>
    <message>
        <source>Keeps looking that way, wherever it goes</source>
        <translation>Sigue mirando hacia allí, vaya donde vaya</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Activada</translation>
    </message>
    <message>
        <source>Whether it sees at the start</source>
        <translation>Si ve al empezar</translation>
    </message>
    <message>
        <source>Makes instances of a prefab, by the clock or when its behaviour says so.</source>
        <translation>Crea instancias de un prefab, a intervalos o cuando lo indica su comportamiento.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>The template file to make instances of</source>
        <translation>El archivo de plantilla del que se crean instancias</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Cada</translation>
    </message>
    <message>
        <source>The time between two; 0 to leave it to the behaviour</source>
        <translation>El tiempo entre dos; 0 para dejarlo al comportamiento</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>How many of its own may be there at once</source>
        <translation>Cuántas instancias suyas puede haber a la vez</translation>
    </message>
    <message>
        <source>Shows other tiles while it walks or is in a state. Animated tiles play.</source>
        <translation>Muestra otros patrones al caminar o en un estado. Los patrones animados se reproducen.</translation>
    </message>
    <message>
        <source>A tileset&apos;s name and a tile&apos;s id, as in Characters:4</source>
        <translation>El nombre de un conjunto y el id de un patrón, como Characters:4</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Quieto</translation>
    </message>
    <message>
        <source>Walking right</source>
        <translation>Hacia la derecha</translation>
    </message>
    <message>
        <source>Walking left</source>
        <translation>Hacia la izquierda</translation>
    </message>
    <message>
        <source>Without it, the other tiles are mirrored</source>
        <translation>Si falta, se reflejan los otros patrones</translation>
    </message>
    <message>
        <source>Walking up</source>
        <translation>Hacia arriba</translation>
    </message>
    <message>
        <source>Walking down</source>
        <translation>Hacia abajo</translation>
    </message>
    <message>
        <source>Sends a signal when a player steps on it, or someone uses it.</source>
        <translation>Envía una señal cuando un jugador lo pisa o alguien lo usa.</translation>
    </message>
    <message>
        <source>The signals win and lose end the run</source>
        <translation>Las señales win y lose terminan la partida</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activación</translation>
    </message>
    <message>
        <source>Interacting works from up to a tile away</source>
        <translation>Se puede interactuar hasta a una casilla de distancia</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>How far the signal carries; 0 for everywhere</source>
        <translation>Hasta dónde llega la señal; 0 para todas partes</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <source>Works only the first time</source>
        <translation>Solo funciona la primera vez</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>casillas</translation>
    </message>
    <message>
        <source>tiles/s²</source>
        <translation>casillas/s²</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>grados</translation>
    </message>
    <message>
        <source>Hurts the other side: players, or all who are not. On a Pickup, it arms whoever takes it.</source>
        <translation>Hiere al otro bando: a los jugadores o a todos los demás. En un Pickup, arma a quien lo recoge.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Attack swings a melee weapon, and shoot fires a projectile</source>
        <translation>Atacar blande un arma cuerpo a cuerpo, y disparar lanza un proyectil</translation>
    </message>
    <message>
        <source>The health that a hit takes</source>
        <translation>La salud que quita un golpe</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance de golpe</translation>
    </message>
    <message>
        <source>Melee: how far from the body it hits</source>
        <translation>Cuerpo a cuerpo: a qué distancia del cuerpo golpea</translation>
    </message>
    <message>
        <source>Projectile: how far it flies</source>
        <translation>Proyectil: hasta dónde vuela</translation>
    </message>
    <message>
        <source>Projectile: how fast it flies</source>
        <translation>Proyectil: a qué velocidad vuela</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Recarga</translation>
    </message>
    <message>
        <source>The time until the next attack</source>
        <translation>El tiempo hasta el siguiente ataque</translation>
    </message>
    <message>
        <source>Special damage</source>
        <translation>Daño especial</translation>
    </message>
    <message>
        <source>Of the second attack: a swing all round, or three shots in a fan</source>
        <translation>Del segundo ataque: un golpe circular o tres disparos en abanico</translation>
    </message>
    <message>
        <source>Special cooldown</source>
        <translation>Recarga especial</translation>
    </message>
    <message>
        <source>The time until the next attack, after the second one</source>
        <translation>El tiempo hasta el siguiente ataque, tras el especial</translation>
    </message>
</context>
<context>
    <name>DialogPrompts</name>
    <message>
        <source>Open Level</source>
        <translation>Abrir nivel</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml);;All files (*)</source>
        <translation>Mapas de Tiled (*.tmx *.tmj *.json *.xml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save Level As</source>
        <translation>Guardar nivel como</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml)</source>
        <translation>Mapas de Tiled (*.tmx *.tmj *.json *.xml)</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Localizar %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios en %1?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>Si no los guarda, se perderán.</translation>
    </message>
    <message>
        <source>Saving would overwrite changes that were made outside this tab:</source>
        <translation>Al guardar se sobrescribirían cambios hechos fuera de esta pestaña:</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>This format leaves some things out. Save all the same?</source>
        <translation>Este formato omite algunas cosas. ¿Guardar de todos modos?</translation>
    </message>
    <message>
        <source>These cannot be updated:</source>
        <translation>Estos no se pueden actualizar:</translation>
    </message>
    <message>
        <source>Leave Them</source>
        <translation>Dejarlos</translation>
    </message>
    <message>
        <source>Update Them</source>
        <translation>Actualizarlos</translation>
    </message>
    <message>
        <source>A tileset has a new layout or name. Update the other levels that use it, so that they keep their pictures?</source>
        <translation>Un conjunto de patrones ha cambiado de disposición o de nombre. ¿Actualizar los otros niveles que lo usan para que conserven sus imágenes?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Clear the history of %1?</source>
        <translation>¿Borrar el historial de %1?</translation>
    </message>
    <message>
        <source>The level stays as it is, and none of its steps can be undone any more.</source>
        <translation>El nivel queda como está y ya no se podrá deshacer ninguno de sus pasos.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete the macro %1?</source>
        <translation>¿Eliminar la macro %1?</translation>
    </message>
    <message>
        <source>That cannot be undone.</source>
        <translation>No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>Differences</name>
    <message>
        <source>transition %1</source>
        <translation>transición %1</translation>
    </message>
    <message>
        <source>to %1 if %2</source>
        <translation>a %1 si %2</translation>
    </message>
    <message>
        <source>starts in</source>
        <translation>empieza en</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>starts at gid %1</source>
        <translation>empieza en el gid %1</translation>
    </message>
    <message>
        <source>Tileset %1</source>
        <translation>Conjunto de patrones %1</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Comportamiento</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objeto %1</translation>
    </message>
    <message>
        <source>Data of tile %1</source>
        <translation>Datos del patrón %1</translation>
    </message>
    <message>
        <source>other shapes, pictures or terrains</source>
        <translation>otras formas, imágenes o terrenos</translation>
    </message>
    <message>
        <source>is there</source>
        <translation>existe</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>nothing at %1, %2</source>
        <translation>nada en %1, %2</translation>
    </message>
    <message>
        <source>tile %3 at %1, %2</source>
        <translation>patrón %3 en %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cell(s)</source>
        <translation>
            <numerusform>%1: %n celda</numerusform>
            <numerusform>%1: %n celdas</numerusform>
        </translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>falta</translation>
    </message>
</context>
<context>
    <name>DifferencesDialog</name>
    <message>
        <source>Differences in %1</source>
        <translation>Diferencias en %1</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>On the disk</source>
        <translation>En el disco</translation>
    </message>
    <message>
        <source>They differ only in order, spelling or what Rehearsal does not edit.</source>
        <translation>Solo difieren en el orden, la escritura o lo que Rehearsal no edita.</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Solo se muestran las primeras %1.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Save Run</source>
        <translation>Guardar partida</translation>
    </message>
    <message>
        <source>Runs (*.run.json)</source>
        <translation>Partidas (*.run.json)</translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation>No se guardó la partida.</translation>
    </message>
    <message>
        <source>Open Run</source>
        <translation>Abrir partida</translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation>Partidas (*.json)</translation>
    </message>
    <message>
        <source>The run cannot be opened.</source>
        <translation>No se puede abrir la partida.</translation>
    </message>
    <message>
        <source>Export as Image</source>
        <translation>Exportar como imagen</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Drawing %1…</source>
        <translation>Dibujando %1…</translation>
    </message>
    <message>
        <source>The image was not saved.</source>
        <translation>No se guardó la imagen.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>%1 must be between %2 and %3</source>
        <translation>%1 debe estar entre %2 y %3</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>Desplaz. X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Desplaz. Y</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>Paralaje X</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>Paralaje Y</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>Modo de fusión</translation>
    </message>
    <message>
        <source>Repeat X</source>
        <translation>Repetir X</translation>
    </message>
    <message>
        <source>Repeat Y</source>
        <translation>Repetir Y</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>grados</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>Orden de dibujo</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ancho de patrón</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Alto de patrón</translation>
    </message>
    <message>
        <source>Parallax origin X</source>
        <translation>Origen de paralaje X</translation>
    </message>
    <message>
        <source>Parallax origin Y</source>
        <translation>Origen de paralaje Y</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño de texto</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Ajuste de línea</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>Subrayado</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Tachado</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alineación</translation>
    </message>
    <message>
        <source>Vertical alignment</source>
        <translation>Alineación vertical</translation>
    </message>
    <message>
        <source>Object anchor</source>
        <translation>Ancla de objetos</translation>
    </message>
    <message>
        <source>Drawn size</source>
        <translation>Tamaño de dibujo</translation>
    </message>
    <message>
        <source>Fill mode</source>
        <translation>Modo de relleno</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Terrain may flip across</source>
        <translation>Terreno: volteo horiz.</translation>
    </message>
    <message>
        <source>Terrain may flip over</source>
        <translation>Terreno: volteo vert.</translation>
    </message>
    <message>
        <source>Terrain may rotate</source>
        <translation>Terreno: giro</translation>
    </message>
    <message>
        <source>Prefer plain tiles</source>
        <translation>Preferir sin transformar</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>no se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>es una carpeta o un dispositivo, no un archivo</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation>el archivo supera el límite de 1 GiB</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>no se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>the folder cannot be written to</source>
        <translation>no se puede escribir en la carpeta</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>se ha cancelado</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>&quot;%1&quot; is not a tile number</source>
        <translation>«%1» no es un número de patrón</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour; write it as #rrggbb</source>
        <translation>«%1» no es un color; escríbalo como #rrggbb</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type that a parameter can have</source>
        <translation>«%1» no es un tipo válido para un parámetro</translation>
    </message>
    <message>
        <source>the default of &quot;%1&quot; is not a valid %2</source>
        <translation>el valor por defecto de «%1» no es un %2 válido</translation>
    </message>
    <message>
        <source>the file has version %1, and this Rehearsal reads up to version %2</source>
        <translation>el archivo tiene la versión %1, y este Rehearsal lee hasta la versión %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version</source>
        <translation>«%1» no es una versión</translation>
    </message>
    <message>
        <source>%1 has no effect</source>
        <translation>sin efecto: %1</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>un mapa</translation>
    </message>
    <message>
        <source>a tileset</source>
        <translation>un conjunto de patrones</translation>
    </message>
    <message>
        <source>a template</source>
        <translation>una plantilla</translation>
    </message>
    <message>
        <source>this is %1, not %2</source>
        <translation>esto es %1, no %2</translation>
    </message>
    <message>
        <source>the template &quot;%1&quot; is part of a cycle: it uses itself</source>
        <translation>la plantilla «%1» forma parte de un ciclo: se usa a sí misma</translation>
    </message>
    <message>
        <source>templates use each other more than %1 deep, or in a cycle</source>
        <translation>las plantillas se usan entre sí a más de %1 niveles de profundidad, o en ciclo</translation>
    </message>
    <message>
        <source>the name must end in .tmx, .tmj, .tsx, .tsj, .tx, .tj, .xml or .json</source>
        <translation>el nombre debe terminar en .tmx, .tmj, .tsx, .tsj, .tx, .tj, .xml o .json</translation>
    </message>
    <message>
        <source>this is neither XML nor a JSON object</source>
        <translation>esto no es XML ni un objeto JSON</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>a string is not closed on its line</source>
        <translation>una cadena no se cierra en su línea</translation>
    </message>
    <message>
        <source>there is more after the end of the document</source>
        <translation>hay más contenido tras el final del documento</translation>
    </message>
    <message>
        <source>an object in braces is expected here</source>
        <translation>aquí se espera un objeto entre llaves</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>«%1» aparece dos veces</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a single value</source>
        <translation>«%1» debe ser un solo valor</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>falta «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>«%1» debe ser una lista</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>no hay memoria suficiente para leer este archivo</translation>
    </message>
    <message>
        <source>the unknown attribute &quot;%1&quot;</source>
        <translation>el atributo desconocido «%1»</translation>
    </message>
    <message>
        <source>the unknown element &lt;%1&gt;</source>
        <translation>el elemento desconocido &lt;%1&gt;</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>comentarios</translation>
    </message>
    <message>
        <source>text between elements</source>
        <translation>texto entre elementos</translation>
    </message>
    <message>
        <source>the unknown key &quot;%1&quot;</source>
        <translation>la clave desconocida «%1»</translation>
    </message>
    <message>
        <source>the text encoding &quot;%1&quot; is not known</source>
        <translation>la codificación de texto «%1» es desconocida</translation>
    </message>
    <message>
        <source>the text is not valid %1; save the file as UTF-8</source>
        <translation>el texto no es %1 válido; guarde el archivo como UTF-8</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut off</source>
        <translation>el archivo termina antes de tiempo; puede estar truncado</translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of %1</source>
        <translation>el anidamiento supera el límite de %1</translation>
    </message>
    <message>
        <source>there are more objects than the limit of 5 million</source>
        <translation>se supera el límite de 5 millones de objetos</translation>
    </message>
    <message>
        <source>the XML is not well formed: %1</source>
        <translation>el XML no está bien formado: %1</translation>
    </message>
    <message>
        <source>entity declarations are not supported</source>
        <translation>no se admiten declaraciones de entidades</translation>
    </message>
    <message>
        <source>control characters in text</source>
        <translation>caracteres de control en el texto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known value of &quot;%2&quot;</source>
        <translation>«%1» no es un valor conocido de «%2»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be a whole number, and is rounded</source>
        <translation>«%1» debería ser un número entero, y se redondea</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not &quot;%2&quot;</source>
        <translation>«%1» debe ser true o false, no «%2»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;</source>
        <translation>«%1» debe ser un número, no «%2»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of whole numbers</source>
        <translation>«%1» debe ser una lista de números enteros</translation>
    </message>
    <message>
        <source>embedded images</source>
        <translation>imágenes incrustadas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of layer</source>
        <translation>«%1» no es un tipo de capa conocido</translation>
    </message>
    <message>
        <source>the layers have more cells than the limit of 268 million</source>
        <translation>las capas superan el límite de 268 millones de celdas</translation>
    </message>
    <message>
        <source>the map has more cells than the limit of 268 million</source>
        <translation>el mapa supera el límite de 268 millones de celdas</translation>
    </message>
    <message>
        <source>the map does not give &quot;tilewidth&quot; and &quot;tileheight&quot;</source>
        <translation>el mapa no indica «tilewidth» y «tileheight»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point; write it as x,y</source>
        <translation>«%1» no es un punto; escríbalo como x,y</translation>
    </message>
    <message>
        <source>the data is not valid base64</source>
        <translation>los datos no son base64 válido</translation>
    </message>
    <message>
        <source>the compressed tile data is damaged</source>
        <translation>los datos de patrones comprimidos están dañados</translation>
    </message>
    <message>
        <source>the tile data has fewer than the %1 cells that its size calls for</source>
        <translation>los datos de patrones tienen menos de las %1 celdas que exige su tamaño</translation>
    </message>
    <message>
        <source>the tile data has more than the %1 cells that its size calls for</source>
        <translation>los datos de patrones tienen más de las %1 celdas que exige su tamaño</translation>
    </message>
    <message>
        <source>the value of the property &quot;%1&quot; is not a valid %2</source>
        <translation>el valor de la propiedad «%1» no es un %2 válido</translation>
    </message>
    <message>
        <source>the type of the class member &quot;%1&quot;, which no project file declares</source>
        <translation>el tipo del miembro de clase «%1», que ningún archivo de proyecto declara</translation>
    </message>
    <message>
        <source>the exact type of the class member &quot;%1&quot;, which no project file declares</source>
        <translation>el tipo exacto del miembro de clase «%1», que ningún archivo de proyecto declara</translation>
    </message>
    <message>
        <source>the tile data is stored as &quot;%1&quot;, which is not supported</source>
        <translation>los datos de patrones están guardados como «%1», que no se admite</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a list of numbers, unless &quot;encoding&quot; is base64</source>
        <translation>«data» debe ser una lista de números, salvo que «encoding» sea base64</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a string, since &quot;encoding&quot; is base64</source>
        <translation>«data» debe ser una cadena, ya que «encoding» es base64</translation>
    </message>
    <message>
        <source>the encoding with one &lt;tile&gt; a cell, which becomes a list of numbers</source>
        <translation>la codificación con un &lt;tile&gt; por celda, que pasa a ser una lista de números</translation>
    </message>
    <message>
        <source>this is not a Tiled map, tileset or template</source>
        <translation>esto no es un mapa, un conjunto de patrones ni una plantilla de Tiled</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>%1 no puede contener %2</translation>
    </message>
    <message>
        <source>the JSON is not well formed: look for a bad value, or a comma or bracket too many or too few</source>
        <translation>el JSON no está bien formado: busque un valor incorrecto, o una coma, llave o corchete de más o de menos</translation>
    </message>
    <message>
        <source>this is another kind of file: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>es otro tipo de archivo: «format» debe ser «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and is ignored</source>
        <translation>«%1» es %2, y se ignora</translation>
    </message>
    <message>
        <source>an object can have only one shape, so &quot;%1&quot; is ignored</source>
        <translation>un objeto solo puede tener una forma, así que se ignora «%1»</translation>
    </message>
    <message>
        <source>a state needs a name</source>
        <translation>un estado necesita un nombre</translation>
    </message>
    <message>
        <source>the file cannot have this: %1</source>
        <translation>el archivo no puede contener esto: %1</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Any state</source>
        <translation>Cualquier estado</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation>Quitar la condición</translation>
    </message>
    <message>
        <source>Every tick</source>
        <translation>En cada tick</translation>
    </message>
    <message>
        <source>Transitions from any state</source>
        <translation>Transiciones desde cualquier estado</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Transiciones</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>Añadir una transición</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Transition %1 from any state</source>
        <translation>Transición %1 desde cualquier estado</translation>
    </message>
    <message>
        <source>Transition %1 from %2</source>
        <translation>Transición %1 desde %2</translation>
    </message>
    <message>
        <source>Delete the transition</source>
        <translation>Eliminar la transición</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Mover antes</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Mover después</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>color</translation>
    </message>
    <message>
        <source>Start in this state</source>
        <translation>Empezar en este estado</translation>
    </message>
    <message>
        <source>Start %1 in this state</source>
        <translation>Empezar %1 en este estado</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Añadir una acción</translation>
    </message>
    <message>
        <source>Remove the action</source>
        <translation>Quitar la acción</translation>
    </message>
    <message>
        <source>type</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>add one named</source>
        <translation>añadir con nombre</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>nothing leads to this state</source>
        <translation>nada lleva a este estado</translation>
    </message>
    <message>
        <source>There are no states on the clipboard.</source>
        <translation>No hay estados en el portapapeles.</translation>
    </message>
    <message>
        <source>%1 is missing from %2</source>
        <translation>falta %1 en %2</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>Dentro de %1</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>Fuera de %1</translation>
    </message>
    <message>
        <source>To a new state</source>
        <translation>A un estado nuevo</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 went to %3 at %4 s: %5</source>
        <translation>%1 pasó a %3 a los %4 s: %5</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3 at %4 s: %5</source>
        <translation>%1 pasó de %2 a %3 a los %4 s: %5</translation>
    </message>
    <message>
        <source>On entry</source>
        <translation>Al entrar</translation>
    </message>
    <message>
        <source>On exit</source>
        <translation>Al salir</translation>
    </message>
    <message>
        <source>on entry, %1</source>
        <translation>al entrar, %1</translation>
    </message>
    <message>
        <source>on exit, %1</source>
        <translation>al salir, %1</translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>the map has no area to draw</source>
        <translation>el mapa no tiene área que dibujar</translation>
    </message>
    <message>
        <source>the picture would have more than the limit of 536 million pixels</source>
        <translation>la imagen superaría el límite de 536 millones de píxeles</translation>
    </message>
    <message>
        <source>the image cannot be read: %1</source>
        <translation>no se puede leer la imagen: %1</translation>
    </message>
    <message>
        <source>the image is larger than the limit of 16,384 pixels a side</source>
        <translation>la imagen supera el límite de 16 384 píxeles por lado</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>&quot;%1&quot; is not a valid %2</source>
        <translation>«%1» no es un %2 válido</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n elemento</numerusform>
            <numerusform>%n elementos</numerusform>
        </translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; could mark decimals or thousands; use a point, or leave it out</source>
        <translation>la coma de «%1» podría separar decimales o millares; use un punto o quítela</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>its history is damaged</source>
        <translation>su historial está dañado</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Wheel Up</source>
        <translation>Rueda arriba</translation>
    </message>
    <message>
        <source>Wheel Down</source>
        <translation>Rueda abajo</translation>
    </message>
    <message>
        <source>Wheel Left</source>
        <translation>Rueda izquierda</translation>
    </message>
    <message>
        <source>Wheel Right</source>
        <translation>Rueda derecha</translation>
    </message>
    <message>
        <source>Mouse %1</source>
        <translation>Ratón %1</translation>
    </message>
    <message>
        <source>%1 is also used by &quot;%2&quot;</source>
        <translation>%1 también se usa en «%2»</translation>
    </message>
    <message>
        <source>%1 takes only single keys</source>
        <translation>%1 solo admite teclas sueltas</translation>
    </message>
    <message>
        <source>only the preview&apos;s actions take Shift alone</source>
        <translation>solo las acciones de la vista previa admiten Shift a solas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key</source>
        <translation>«%1» no es una tecla</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>several layers have the id %1</source>
        <translation>varias capas tienen el id %1</translation>
    </message>
    <message>
        <source>several objects have the id %1; links go to the first</source>
        <translation>varios objetos tienen el id %1; los enlaces van al primero</translation>
    </message>
</context>
<context>
    <name>LevelDialogs</name>
    <message>
        <source>Keep at</source>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Cenital</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>Ortogonal</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isométrica</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Escalonada</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonal</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ancho de patrón</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Alto de patrón</translation>
    </message>
    <message>
        <source>&amp;Infinite</source>
        <translation>&amp;Infinito</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>Size in tiles</source>
        <translation>Tamaño en casillas</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tamaño de patrón</translation>
    </message>
    <message>
        <source>&amp;Orientation</source>
        <translation>&amp;Orientación</translation>
    </message>
    <message>
        <source>An orthogonal level with tiles of 16 × 16 comes with tiles to start with.</source>
        <translation>Un nivel ortogonal con patrones de 16 × 16 incluye patrones para empezar.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>Redimensionar nivel</translation>
    </message>
    <message>
        <source>Move right by</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>Move down by</source>
        <translation>Mover hacia abajo</translation>
    </message>
    <message>
        <source>&amp;Delete objects that end up outside</source>
        <translation>&amp;Eliminar los objetos que queden fuera</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A level editor in which the characters play while you edit.</source>
        <translation>Un editor de niveles en el que los personajes juegan mientras usted edita.</translation>
    </message>
    <message>
        <source>Tiled maps to open. With none, those from last time open.</source>
        <translation>Mapas de Tiled que abrir. Si no se indica ninguno, se abren los de la última vez.</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>the picture is now %1 × %2 pixels, which is not what its tileset was made for</source>
        <translation>la imagen mide ahora %1 × %2 píxeles, y su conjunto de patrones se creó para otro tamaño</translation>
    </message>
</context>
<context>
    <name>Palettes</name>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Object %1 in %2</source>
        <translation>Objeto %1 en %2</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Open a level to see its layers.</source>
        <translation>Abra un nivel para ver sus capas.</translation>
    </message>
    <message>
        <source>Open a level to pick tiles to paint with.</source>
        <translation>Abra un nivel para elegir patrones con los que pintar.</translation>
    </message>
    <message>
        <source>Open a level to drag characters onto it.</source>
        <translation>Abra un nivel para arrastrar personajes hasta él.</translation>
    </message>
    <message>
        <source>Open a level to watch its characters play it.</source>
        <translation>Abra un nivel para ver cómo lo juegan sus personajes.</translation>
    </message>
    <message>
        <source>Open a level to edit what is selected in it.</source>
        <translation>Abra un nivel para editar lo que esté seleccionado en él.</translation>
    </message>
    <message>
        <source>Open a level to list its objects.</source>
        <translation>Abra un nivel para listar sus objetos.</translation>
    </message>
    <message>
        <source>Open a level to see its undo steps.</source>
        <translation>Abra un nivel para ver sus pasos para deshacer.</translation>
    </message>
    <message>
        <source>Open a level to paint terrains.</source>
        <translation>Abra un nivel para pintar terrenos.</translation>
    </message>
    <message>
        <source>Open a level to see all of it at once.</source>
        <translation>Abra un nivel para verlo entero de un vistazo.</translation>
    </message>
    <message>
        <source>Open a level to rewind its run.</source>
        <translation>Abra un nivel para rebobinar su partida.</translation>
    </message>
    <message>
        <source>Open a level to have it checked.</source>
        <translation>Abra un nivel para comprobarlo.</translation>
    </message>
    <message>
        <source>Open a level to run its playtests.</source>
        <translation>Abra un nivel para ejecutar sus pruebas.</translation>
    </message>
    <message>
        <source>Open a level to edit how its characters behave.</source>
        <translation>Abra un nivel para editar cómo se comportan sus personajes.</translation>
    </message>
    <message>
        <source>Open a level to edit its tilesets.</source>
        <translation>Abra un nivel para editar sus conjuntos de patrones.</translation>
    </message>
</context>
<context>
    <name>Playtests</name>
    <message>
        <source>there must be between 1 and 100,000 seeds</source>
        <translation>debe haber entre 1 y 100 000 semillas</translation>
    </message>
    <message>
        <source>a playtest must &quot;expect&quot; something</source>
        <translation>una prueba debe esperar algo en «expect»</translation>
    </message>
    <message>
        <source>either the solver plays or there are commands, not both</source>
        <translation>o juega el solucionador o hay comandos, no ambas cosas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>not yet at %1 s</source>
        <translation>aún no a los %1 s</translation>
    </message>
    <message>
        <source>%1 is stuck at %2 s</source>
        <translation>%1 se atasca a los %2 s</translation>
    </message>
    <message>
        <source>the solver&apos;s verdict is %1: %2</source>
        <translation>el veredicto del solucionador es %1: %2</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>pierde</translation>
    </message>
    <message>
        <source>is never seen</source>
        <translation>nunca es visto</translation>
    </message>
    <message>
        <source>is never hurt</source>
        <translation>nunca es herido</translation>
    </message>
    <message>
        <source>nobody is stuck</source>
        <translation>nadie se atasca</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 llega a %2</translation>
    </message>
    <message>
        <source>%1 within %2 s</source>
        <translation>%1 en %2 s como máximo</translation>
    </message>
    <message>
        <source>it was recorded on a different version of the level</source>
        <translation>se grabó con otra versión del nivel</translation>
    </message>
    <message>
        <source>&quot;seconds&quot; must be more than 0, and no less than any &quot;within&quot;</source>
        <translation>«seconds» debe ser mayor que 0 y no menor que ningún «within»</translation>
    </message>
    <message>
        <source>the level has no character with that id</source>
        <translation>el nivel no tiene ningún personaje con ese id</translation>
    </message>
    <message>
        <source>that character has no such state</source>
        <translation>ese personaje no tiene tal estado</translation>
    </message>
    <message>
        <source>it commands object %1, which is no character</source>
        <translation>da órdenes al objeto %1, que no es un personaje</translation>
    </message>
</context>
<context>
    <name>Preloading</name>
    <message>
        <source>Reading the pictures of %1…</source>
        <translation>Leyendo las imágenes de %1…</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message numerus="yes">
        <source>%n problem(s). Click one to go to it.</source>
        <translation>
            <numerusform>%n problema. Haga clic para ir a él.</numerusform>
            <numerusform>%n problemas. Haga clic en uno para ir a él.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplaceBar</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n patrón</numerusform>
            <numerusform>%n patrones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation>
            <numerusform>%n paso por segundo</numerusform>
            <numerusform>%n pasos por segundo</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>each line must be one JSON object</source>
        <translation>cada línea debe ser un objeto JSON</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take %2</source>
        <translation>«%1» no admite %2</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>no hay nada que deshacer</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>no hay nada que rehacer</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 no es un número entero</translation>
    </message>
    <message>
        <source>no tileset of the level has the gid %1</source>
        <translation>ningún conjunto de patrones del nivel tiene el gid %1</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;</source>
        <translation>no existe la capa «%1»</translation>
    </message>
    <message>
        <source>several layers are called &quot;%1&quot;; give the id of one</source>
        <translation>varias capas se llaman «%1»; indique el id de una</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of property</source>
        <translation>«%1» no es un tipo de propiedad</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known command</source>
        <translation>«%1» no es un comando conocido</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is null</source>
        <translation>«%1» es null</translation>
    </message>
    <message>
        <source>an item must be %1</source>
        <translation>un elemento debe ser %1</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be %1</source>
        <translation>«%2» debe ser %1</translation>
    </message>
    <message>
        <source>%1 is further out than the limit of 268 million cells</source>
        <translation>%1 queda más allá del límite de 268 millones de celdas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>«%1» debe ser texto</translation>
    </message>
    <message>
        <source>there is no tileset &quot;%1&quot;</source>
        <translation>no existe el conjunto de patrones «%1»</translation>
    </message>
    <message>
        <source>several tilesets are called &quot;%1&quot;; give the first gid of one</source>
        <translation>varios conjuntos de patrones se llaman «%1»; indique el primer gid de uno</translation>
    </message>
    <message>
        <source>the rows of a stamp must be equally long</source>
        <translation>las filas de un sello deben tener la misma longitud</translation>
    </message>
    <message>
        <source>the area has more rows than the limit of 4 million</source>
        <translation>el área supera el límite de 4 millones de filas</translation>
    </message>
    <message>
        <source>no objects are selected</source>
        <translation>no hay objetos seleccionados</translation>
    </message>
    <message>
        <source>more than one object is selected</source>
        <translation>hay más de un objeto seleccionado</translation>
    </message>
    <message>
        <source>no cells are selected</source>
        <translation>no hay celdas seleccionadas</translation>
    </message>
    <message>
        <source>a macro is one step, so it cannot undo or redo</source>
        <translation>una macro es un solo paso, así que no puede deshacer ni rehacer</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>in the state &quot;%1&quot;: %2</source>
        <translation>en el estado «%1»: %2</translation>
    </message>
    <message>
        <source>another state has the same name</source>
        <translation>otro estado tiene el mismo nombre</translation>
    </message>
    <message>
        <source>the initial state &quot;%1&quot; does not exist</source>
        <translation>el estado inicial «%1» no existe</translation>
    </message>
    <message>
        <source>the state &quot;%1&quot; does not exist</source>
        <translation>el estado «%1» no existe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to the game, and is skipped here</source>
        <translation>«%1» pertenece al juego, y aquí se omite</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known action</source>
        <translation>«%1» no es una acción conocida</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known condition</source>
        <translation>«%1» no es una condición conocida</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no argument &quot;%2&quot;</source>
        <translation>«%1» no tiene el argumento «%2»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2</source>
        <translation>«%1» necesita %2</translation>
    </message>
    <message>
        <source>the parameter &quot;%1&quot; is not declared</source>
        <translation>el parámetro «%1» no está declarado</translation>
    </message>
    <message>
        <source>%1 needs the type %2, which the parameter &quot;%3&quot; does not have</source>
        <translation>%1 necesita el tipo %2, que el parámetro «%3» no tiene</translation>
    </message>
    <message>
        <source>the level spans more cells than the limit of 268 million</source>
        <translation>la extensión del nivel supera el límite de 268 millones de celdas</translation>
    </message>
    <message>
        <source>it starts inside a wall, and cannot move</source>
        <translation>empieza dentro de una pared y no puede moverse</translation>
    </message>
    <message>
        <source>%1 links to object %2, which does not exist</source>
        <translation>%1 enlaza con el objeto %2, que no existe</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>objeto %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the component %2</source>
        <translation>«%1» necesita el componente %2</translation>
    </message>
    <message>
        <source>%1 must be player, home, lastKnown, tag:CLASS or a parameter of the type object</source>
        <translation>%1 debe ser player, home, lastKnown, tag:CLASS o un parámetro de tipo object</translation>
    </message>
    <message>
        <source>of another character, only Health and item.NAME can be read</source>
        <translation>de otro personaje solo se pueden leer Health e item.NAME</translation>
    </message>
    <message>
        <source>the variable &quot;%1&quot; is not declared</source>
        <translation>la variable «%1» no está declarada</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a tileset&apos;s name, a colon and a tile&apos;s id</source>
        <translation>%1 es «%2», que no consta de nombre de conjunto, dos puntos e id de patrón</translation>
    </message>
    <message>
        <source>%1 is not a field of %2</source>
        <translation>%1 no es un campo de %2</translation>
    </message>
    <message>
        <source>Route.path must link to a polyline or polygon</source>
        <translation>Route.path debe enlazar con una polilínea o un polígono</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 necesita un valor</translation>
    </message>
    <message>
        <source>Solid by the property &quot;solid&quot;, in %1</source>
        <translation>Sólido por la propiedad «solid», en %1</translation>
    </message>
    <message>
        <source>Solid by the name of the layer %1 or its group</source>
        <translation>Sólido por el nombre de la capa %1 o de su grupo</translation>
    </message>
    <message>
        <source>Solid by the tile&apos;s property &quot;collides&quot;, in %1</source>
        <translation>Sólido por la propiedad «collides» del patrón, en %1</translation>
    </message>
    <message>
        <source>Solid by the tile&apos;s collision shapes, in %1</source>
        <translation>Sólido por las formas de colisión del patrón, en %1</translation>
    </message>
    <message>
        <source>Solid by the object&apos;s class, in %1</source>
        <translation>Sólido por la clase del objeto, en %1</translation>
    </message>
    <message>
        <source>A door, in %1</source>
        <translation>Una puerta, en %1</translation>
    </message>
    <message>
        <source>%1; only from above</source>
        <translation>%1; solo desde arriba</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>objeto %1</translation>
    </message>
    <message>
        <source>Seen by %2 at %1 s</source>
        <translation>Visto por %2 a los %1 s</translation>
    </message>
    <message>
        <source>Hurt by %2 at %1 s</source>
        <translation>Herido por %2 a los %1 s</translation>
    </message>
    <message>
        <source>%2 picked up at %1 s</source>
        <translation>Se recogió %2 a los %1 s</translation>
    </message>
    <message>
        <source>%2 opened at %1 s</source>
        <translation>%2 se abrió a los %1 s</translation>
    </message>
    <message>
        <source>Spawning stopped at the limit of 10,000 at %1 s</source>
        <translation>La generación se detuvo en el límite de 10 000 a los %1 s</translation>
    </message>
    <message>
        <source>Won in %1 s</source>
        <translation>Victoria en %1 s</translation>
    </message>
    <message>
        <source>Lost to %2 at %1 s</source>
        <translation>Derrota ante %2 a los %1 s</translation>
    </message>
    <message>
        <source>Lost at %1 s</source>
        <translation>Derrota a los %1 s</translation>
    </message>
    <message>
        <source>its body is larger than the limit of %1 tiles</source>
        <translation>su cuerpo supera el límite de %1 casillas</translation>
    </message>
    <message>
        <source>the behaviour has no states</source>
        <translation>el comportamiento no tiene estados</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>the best run found nothing more to go to after %1 s</source>
        <translation>la mejor partida no encontró adónde más ir tras %1 s</translation>
    </message>
    <message>
        <source>the best run came within %1 tiles of %2 after %3 s</source>
        <translation>la mejor partida llegó a %1 casillas de %2 tras %3 s</translation>
    </message>
    <message>
        <source>%1 sees the player at the very start</source>
        <translation>%1 ve al jugador nada más empezar</translation>
    </message>
    <message>
        <source>the level has no player to steer</source>
        <translation>el nivel no tiene un jugador que controlar</translation>
    </message>
    <message>
        <source>won in %1 s</source>
        <translation>victoria en %1 s</translation>
    </message>
    <message>
        <source>time ran out; %1</source>
        <translation>se agotó el tiempo; %1</translation>
    </message>
    <message>
        <source>the moves that were tried do not win, which proves nothing; %1</source>
        <translation>los movimientos probados no ganan, lo cual no demuestra nada; %1</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>Preparing the run of %1…</source>
        <translation>Preparando la partida de %1…</translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message numerus="yes">
        <source>%n Object(s)</source>
        <translation>
            <numerusform>%n objeto</numerusform>
            <numerusform>%n objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objeto %1</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Patrón %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Tile(s)</source>
        <translation>
            <numerusform>%n patrón</numerusform>
            <numerusform>%n patrones</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Pick a tile first: click one in Tiles, or right-click one in the level.</source>
        <translation>Elija primero un patrón: con un clic en Patrones o con un clic derecho en el nivel.</translation>
    </message>
    <message>
        <source>Choose a tile layer to paint on.</source>
        <translation>Elija una capa de patrones en la que pintar.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>La capa «%1» está bloqueada.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>La capa «%1» está oculta.</translation>
    </message>
    <message>
        <source>Cut to a New Layer</source>
        <translation>Cortar a una capa nueva</translation>
    </message>
    <message>
        <source>Copy to a New Layer</source>
        <translation>Copiar a una capa nueva</translation>
    </message>
    <message numerus="yes">
        <source>Change %n Layer(s)</source>
        <translation>
            <numerusform>Cambiar %n capa</numerusform>
            <numerusform>Cambiar %n capas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to paste</source>
        <translation>Haga clic para pegar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; draws its objects from the top down. Set its draw order to &quot;index&quot; to order them by hand.</source>
        <translation>«%1» dibuja sus objetos de arriba abajo. Cambie su orden de dibujo a «index» para ordenarlos a mano.</translation>
    </message>
    <message>
        <source>Make %1 Solid</source>
        <translation>Dar solidez a %1</translation>
    </message>
    <message>
        <source>Make %1 Passable</source>
        <translation>Quitar solidez a %1</translation>
    </message>
    <message>
        <source>Drag over the terrain&apos;s block of tiles in Tiles first.</source>
        <translation>Arrastre primero sobre el bloque del terreno en Patrones.</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>%1 casillas</translation>
    </message>
    <message>
        <source>Select the character that is to walk the route first.</source>
        <translation>Seleccione primero el personaje que recorrerá la ruta.</translation>
    </message>
    <message>
        <source>%1 cannot walk a route without a Mover.</source>
        <translation>%1 no puede recorrer una ruta sin un Mover.</translation>
    </message>
    <message>
        <source>Draw Route for %1</source>
        <translation>Dibujar ruta para %1</translation>
    </message>
    <message>
        <source>Pick a prefab first: click one in Prefabs.</source>
        <translation>Elija primero un prefab: haga clic en uno en Prefabs.</translation>
    </message>
    <message>
        <source>Pick a tile first: click one in Tiles.</source>
        <translation>Elija primero un patrón: haga clic en uno en Patrones.</translation>
    </message>
    <message>
        <source>Select two points next to each other first.</source>
        <translation>Seleccione primero dos puntos contiguos.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Only a polyline has ends to go on from.</source>
        <translation>Solo una polilínea tiene extremos que prolongar.</translation>
    </message>
    <message>
        <source>There is no object here to link to.</source>
        <translation>Aquí no hay ningún objeto que enlazar.</translation>
    </message>
    <message>
        <source>Pick a terrain first: click one in Terrain, or right-click one in the level.</source>
        <translation>Elija primero un terreno: con un clic en Terreno o con un clic derecho en el nivel.</translation>
    </message>
    <message>
        <source>There is no terrain here to pick.</source>
        <translation>Aquí no hay ningún terreno que tomar.</translation>
    </message>
    <message>
        <source>Shift: add. Ctrl: subtract. Drag the selection to move all that is in it; with Alt, only the chosen layers; then Ctrl: copy.</source>
        <translation>Shift: añadir. Ctrl: restar. Arrastre la selección para mover todo su contenido; con Alt, solo las capas elegidas; luego Ctrl: copiar.</translation>
    </message>
    <message>
        <source>Drag to draw. Shift: equal sides. Alt: from the centre. Ctrl: snap to the grid.</source>
        <translation>Arrastre para dibujar. Shift: lados iguales. Alt: desde el centro. Ctrl: ajustar a la cuadrícula.</translation>
    </message>
    <message>
        <source>Click to place. Ctrl: switch snapping. Right-click: back to Select.</source>
        <translation>Clic: colocar. Ctrl: alternar el ajuste. Clic derecho: volver a Seleccionar.</translation>
    </message>
    <message>
        <source>Drag to paint. Shift: line. Ctrl+Shift: ellipse. Right-drag: pick tiles; with Shift, cut them; with Ctrl, go to their layer.</source>
        <translation>Arrastre para pintar. Shift: línea. Ctrl+Shift: elipse. Arrastre derecho: tomar patrones; con Shift, cortarlos; con Ctrl, ir a su capa.</translation>
    </message>
    <message>
        <source>Drag to paint terrain. Ctrl: whole tiles. Shift: line. Alt: symmetry. Right-click: pick a terrain.</source>
        <translation>Arrastre para pintar terreno. Ctrl: casillas enteras. Shift: línea. Alt: simetría. Clic derecho: tomar un terreno.</translation>
    </message>
    <message>
        <source>Click to fill an area. Shift: fill the selection. Right-click: pick tiles.</source>
        <translation>Clic: rellenar un área. Shift: rellenar la selección. Clic derecho: tomar patrones.</translation>
    </message>
    <message>
        <source>Drag to fill a shape. Shift: equal sides. Alt: from the centre. Ctrl: only its edge. Right-click: pick tiles.</source>
        <translation>Arrastre para rellenar una forma. Shift: lados iguales. Alt: desde el centro. Ctrl: solo el borde. Clic derecho: tomar patrones.</translation>
    </message>
    <message>
        <source>Drag to erase. Right-drag: a rectangle. Shift: on all layers.</source>
        <translation>Arrastre para borrar. Arrastre derecho: un rectángulo. Shift: en todas las capas.</translation>
    </message>
    <message>
        <source>Shift: add. Alt+click: the one below. Click again: rotate. While dragging, Ctrl: snap, or keep the shape; Shift: from the centre.</source>
        <translation>Shift: añadir. Alt+clic: el de debajo. Otro clic: girar. Al arrastrar, Ctrl: ajustar o mantener la forma; Shift: desde el centro.</translation>
    </message>
    <message>
        <source>Drag points or sides. Double-click a side: add a point. Shift: select more. Ctrl: snap. Right-click: more.</source>
        <translation>Arrastre puntos o lados. Doble clic en un lado: añadir punto. Shift: seleccionar más. Ctrl: ajustar. Clic derecho: más.</translation>
    </message>
    <message>
        <source>Click the object to link to. Right-click: never mind.</source>
        <translation>Haga clic en el objeto que enlazar. Clic derecho: cancelar.</translation>
    </message>
    <message>
        <source>Drag to offset the chosen layers. Ctrl: by whole tiles.</source>
        <translation>Arrastre para desplazar las capas elegidas. Ctrl: por casillas enteras.</translation>
    </message>
    <message>
        <source>The history is playing, so the level cannot be edited. %1: leave.</source>
        <translation>Se está reproduciendo el historial, así que no se puede editar el nivel. %1: salir.</translation>
    </message>
    <message>
        <source>Click the points. Click the first to close; %1 or right-click ends a line. %2: one back. Ctrl: snap.</source>
        <translation>Marque los puntos. Clic en el primero: cerrar; %1 o clic derecho termina una línea. %2: uno atrás. Ctrl: ajustar.</translation>
    </message>
    <message>
        <source>Click where it walks. Click the start for a round; %1 or right-click ends a line. %2: one back.</source>
        <translation>Marque por dónde camina. Clic en el inicio: circuito; %1 o clic derecho termina una línea. %2: uno atrás.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation>%1 más cercano</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>jugador</translation>
    </message>
    <message>
        <source>home</source>
        <translation>la base</translation>
    </message>
    <message>
        <source>the last known place</source>
        <translation>la última posición conocida</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>no (%1)</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>(%1) for %2 s</source>
        <translation>(%1) durante %2 s</translation>
    </message>
    <message>
        <source>%1 for %2 s</source>
        <translation>%1 durante %2 s</translation>
    </message>
    <message>
        <source>player</source>
        <translation>jugador</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>only the game knows %1</source>
        <translation>solo el juego conoce %1</translation>
    </message>
    <message>
        <source>%1, for %2 of %3 s</source>
        <translation>%1, durante %2 de %3 s</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>dirección</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>girarse</translation>
    </message>
    <message>
        <source>Faces a target or a direction.</source>
        <translation>Mira hacia un objetivo o en una dirección.</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ángulo</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>look around %1° in %2 s</source>
        <translation>mirar alrededor %1° en %2 s</translation>
    </message>
    <message>
        <source>Sweeps from side to side, or with 360 all round.</source>
        <translation>Barre de lado a lado o, con 360, todo alrededor.</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distancia</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>saltar</translation>
    </message>
    <message>
        <source>A height of 0 is a full jump. It is done on landing.</source>
        <translation>Una altura de 0 es un salto completo. Termina al aterrizar.</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>impulsarse</translation>
    </message>
    <message>
        <source>Bursts forward.</source>
        <translation>Se lanza hacia delante.</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>atacar</translation>
    </message>
    <message>
        <source>Uses its weapon.</source>
        <translation>Usa su arma.</translation>
    </message>
    <message>
        <source>shoot</source>
        <translation>disparar</translation>
    </message>
    <message>
        <source>Fires a projectile.</source>
        <translation>Lanza un proyectil.</translation>
    </message>
    <message>
        <source>use the special attack</source>
        <translation>usar el ataque especial</translation>
    </message>
    <message>
        <source>Swings all round, or fires a fan of three.</source>
        <translation>Da un golpe circular o tres disparos en abanico.</translation>
    </message>
    <message>
        <source>swap weapons</source>
        <translation>cambiar de arma</translation>
    </message>
    <message>
        <source>Takes its next weapon.</source>
        <translation>Toma su siguiente arma.</translation>
    </message>
    <message>
        <source>interact</source>
        <translation>interactuar</translation>
    </message>
    <message>
        <source>Works a trigger that it touches.</source>
        <translation>Acciona un activador que esté tocando.</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>no se encuentra %1</translation>
    </message>
    <message>
        <source>%1 is %2, wanted %3 %4</source>
        <translation>%1 es %2, se requiere %3 %4</translation>
    </message>
    <message>
        <source>%1 of %2 s have passed</source>
        <translation>han pasado %1 de %2 s</translation>
    </message>
    <message>
        <source>after %1 s</source>
        <translation>tras %1 s</translation>
    </message>
    <message>
        <source>A timer that starts with the state.</source>
        <translation>Un temporizador que empieza con el estado.</translation>
    </message>
    <message>
        <source>before %1 s</source>
        <translation>antes de %1 s</translation>
    </message>
    <message>
        <source>is done</source>
        <translation>ha terminado</translation>
    </message>
    <message>
        <source>It has arrived, or its other actions have finished.</source>
        <translation>Ha llegado, o sus otras acciones han terminado.</translation>
    </message>
    <message>
        <source>is not done</source>
        <translation>no ha terminado</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>por segundo</translation>
    </message>
    <message>
        <source>by chance, %1 a second</source>
        <translation>al azar, %1 por segundo</translation>
    </message>
    <message>
        <source>At random, that often.</source>
        <translation>Al azar, con esa frecuencia.</translation>
    </message>
    <message>
        <source>no luck, at %1 a second</source>
        <translation>sin suerte, a %1 por segundo</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>is</source>
        <translation>es</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Compares a variable, Health or the count of an item.</source>
        <translation>Compara una variable, Health o la cantidad de un ítem.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>all of these</source>
        <translation>todas estas</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>any of these</source>
        <translation>alguna de estas</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>ninguna de estas</translation>
    </message>
    <message>
        <source>its sight is off</source>
        <translation>su visión está desactivada</translation>
    </message>
    <message>
        <source>%1 is in sight, %2 tiles away</source>
        <translation>%1 está a la vista, a %2 casillas</translation>
    </message>
    <message>
        <source>%1 is %2 tiles away, range %3</source>
        <translation>%1 está a %2 casillas, alcance %3</translation>
    </message>
    <message>
        <source>%1 is %2° to the side, cone ±%3°</source>
        <translation>%1 está %2° a un lado, cono ±%3°</translation>
    </message>
    <message>
        <source>%1 is behind a wall</source>
        <translation>%1 está tras una pared</translation>
    </message>
    <message>
        <source>%1 is %2 tiles away</source>
        <translation>%1 está a %2 casillas</translation>
    </message>
    <message>
        <source>%1, limit %2</source>
        <translation>%1, límite %2</translation>
    </message>
    <message>
        <source>touches %1</source>
        <translation>toca %1</translation>
    </message>
    <message>
        <source>sees %1</source>
        <translation>ve %1</translation>
    </message>
    <message>
        <source>It is in the sight cone, with no wall between.</source>
        <translation>Está en el cono de visión, sin paredes en medio.</translation>
    </message>
    <message>
        <source>does not see %1</source>
        <translation>no ve %1</translation>
    </message>
    <message>
        <source>within</source>
        <translation>a menos de</translation>
    </message>
    <message>
        <source>is within %2 tiles of %1</source>
        <translation>está a %2 casillas o menos de %1</translation>
    </message>
    <message>
        <source>How near or far it is, through walls too.</source>
        <translation>Lo cerca o lejos que está, incluso a través de paredes.</translation>
    </message>
    <message>
        <source>is over %2 tiles from %1</source>
        <translation>está a más de %2 casillas de %1</translation>
    </message>
    <message>
        <source>on top</source>
        <translation>por arriba</translation>
    </message>
    <message>
        <source>Their bodies meet.</source>
        <translation>Sus cuerpos se tocan.</translation>
    </message>
    <message>
        <source>does not touch %1</source>
        <translation>no toca %1</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>señal</translation>
    </message>
    <message>
        <source>hears “%1”</source>
        <translation>oye «%1»</translation>
    </message>
    <message>
        <source>A signal has reached it.</source>
        <translation>Le ha llegado una señal.</translation>
    </message>
    <message>
        <source>does not hear “%1”</source>
        <translation>no oye «%1»</translation>
    </message>
    <message>
        <source>is hurt</source>
        <translation>recibe daño</translation>
    </message>
    <message>
        <source>It was hit in the last tick.</source>
        <translation>Recibió un golpe en el último tick.</translation>
    </message>
    <message>
        <source>is not hurt</source>
        <translation>no recibe daño</translation>
    </message>
    <message>
        <source>is stuck</source>
        <translation>está atascado</translation>
    </message>
    <message>
        <source>It has got nowhere for half a second.</source>
        <translation>Lleva medio segundo sin avanzar.</translation>
    </message>
    <message>
        <source>is not stuck</source>
        <translation>no está atascado</translation>
    </message>
    <message>
        <source>has a wall ahead</source>
        <translation>tiene una pared delante</translation>
    </message>
    <message>
        <source>Something solid blocks its way.</source>
        <translation>Algo sólido le cierra el paso.</translation>
    </message>
    <message>
        <source>has no wall ahead</source>
        <translation>no tiene una pared delante</translation>
    </message>
    <message>
        <source>has a drop ahead</source>
        <translation>tiene un precipicio delante</translation>
    </message>
    <message>
        <source>The ground ends at a ledge.</source>
        <translation>El suelo termina en un borde.</translation>
    </message>
    <message>
        <source>has no drop ahead</source>
        <translation>no tiene un precipicio delante</translation>
    </message>
    <message>
        <source>is on the ground</source>
        <translation>está en el suelo</translation>
    </message>
    <message>
        <source>It has landed.</source>
        <translation>Ha aterrizado.</translation>
    </message>
    <message>
        <source>is in the air</source>
        <translation>está en el aire</translation>
    </message>
    <message>
        <source>which</source>
        <translation>cuál</translation>
    </message>
    <message>
        <source>has its %1 ready</source>
        <translation>tiene %1 a punto</translation>
    </message>
    <message>
        <source>The cooldown is over.</source>
        <translation>La recarga ha terminado.</translation>
    </message>
    <message>
        <source>waits for its %1</source>
        <translation>espera su %1</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fijo</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>ir hacia %1</translation>
    </message>
    <message>
        <source>Chases, or returns. It finds a way, and is done on arriving.</source>
        <translation>Persigue o regresa. Busca un camino y termina al llegar.</translation>
    </message>
    <message>
        <source>follow the route</source>
        <translation>seguir la ruta</translation>
    </message>
    <message>
        <source>Patrols, going on where it left off.</source>
        <translation>Patrulla, continuando donde lo dejó.</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>radio</translation>
    </message>
    <message>
        <source>wander within %1 tiles</source>
        <translation>deambular en un radio de %1 casillas</translation>
    </message>
    <message>
        <source>Walks between random places around home.</source>
        <translation>Camina entre lugares al azar alrededor de la base.</translation>
    </message>
    <message>
        <source>flee from %1</source>
        <translation>huir de %1</translation>
    </message>
    <message>
        <source>Runs away.</source>
        <translation>Sale corriendo.</translation>
    </message>
    <message>
        <source>walk %1</source>
        <translation>caminar %1</translation>
    </message>
    <message>
        <source>Moves in a straight line.</source>
        <translation>Se mueve en línea recta.</translation>
    </message>
    <message>
        <source>stand still</source>
        <translation>quedarse quieto</translation>
    </message>
    <message>
        <source>Stops, and waits.</source>
        <translation>Se detiene y espera.</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>send “%1”</source>
        <translation>enviar «%1»</translation>
    </message>
    <message>
        <source>A signal, such as an alarm. “win” and “lose” end the run.</source>
        <translation>Una señal, como una alarma. «win» y «lose» terminan la partida.</translation>
    </message>
    <message>
        <source>spawn</source>
        <translation>generar</translation>
    </message>
    <message>
        <source>Makes what its Spawner makes.</source>
        <translation>Crea lo que crea su Spawner.</translation>
    </message>
    <message>
        <source>add</source>
        <translation>sumar</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>asignar %1</translation>
    </message>
    <message>
        <source>Gives a variable a value, or counts with it.</source>
        <translation>Da un valor a una variable o cuenta con ella.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>Shows a speech bubble.</source>
        <translation>Muestra un globo de diálogo.</translation>
    </message>
    <message>
        <source>disappear</source>
        <translation>desaparecer</translation>
    </message>
    <message>
        <source>Dies, or is removed from the world.</source>
        <translation>Muere o se elimina del mundo.</translation>
    </message>
    <message>
        <source>towards</source>
        <translation>hacia</translation>
    </message>
    <message>
        <source>of</source>
        <translation>de</translation>
    </message>
    <message>
        <source>say “%1” for %2 s</source>
        <translation>decir «%1» durante %2 s</translation>
    </message>
    <message>
        <source>seconds held</source>
        <translation>segundos seguidos</translation>
    </message>
</context>
<context>
    <name>rehearsal::Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>rehearsal::AnimationPage</name>
    <message>
        <source>Time of the selected frames</source>
        <translation>Duración de los fotogramas seleccionados</translation>
    </message>
    <message>
        <source>While this is down, tiles that you pick are added as frames</source>
        <translation>Mientras esté activo, los patrones que elija se añaden como fotogramas</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Remove the selected frames, or all</source>
        <translation>Quitar los fotogramas seleccionados, o todos</translation>
    </message>
    <message>
        <source>Drag over the frames to animate the first of them.</source>
        <translation>Arrastre sobre los fotogramas para animar el primero de ellos.</translation>
    </message>
</context>
<context>
    <name>rehearsal::AppearancePage</name>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>A new language is used from the next start. The translations were made by a language model.</source>
        <translation>El nuevo idioma se usará en el próximo inicio. Las traducciones son de un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>rehearsal::BehaviorPanel</name>
    <message>
        <source>Select a character to see its behaviour.</source>
        <translation>Seleccione un personaje para ver su comportamiento.</translation>
    </message>
    <message>
        <source>has no behaviour.</source>
        <translation>no tiene comportamiento.</translation>
    </message>
    <message numerus="yes">
        <source>runs “%1”, which %n characters share</source>
        <translation>
            <numerusform>ejecuta «%1», que usa %n personaje</numerusform>
            <numerusform>ejecuta «%1», que comparten %n personajes</numerusform>
        </translation>
    </message>
    <message>
        <source>runs “%1”</source>
        <translation>ejecuta «%1»</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Send a signal</source>
        <translation>Enviar una señal</translation>
    </message>
    <message>
        <source>Send the signal “%1”</source>
        <translation>Enviar la señal «%1»</translation>
    </message>
</context>
<context>
    <name>rehearsal::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
</context>
<context>
    <name>rehearsal::CollisionPage</name>
    <message>
        <source>Pick a tile to draw its collision shapes.</source>
        <translation>Elija un patrón para dibujar sus formas de colisión.</translation>
    </message>
</context>
<context>
    <name>rehearsal::DetailsForm</name>
    <message>
        <source>Combine it with another condition</source>
        <translation>Combinar con otra condición</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>rehearsal::Document</name>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
</context>
<context>
    <name>rehearsal::DocumentTabs</name>
    <message>
        <source>Start page</source>
        <translation>Página de inicio</translation>
    </message>
    <message>
        <source>%1 •</source>
        <translation>%1 •</translation>
    </message>
    <message>
        <source>Saving asks where to put it.</source>
        <translation>Al guardar se preguntará dónde.</translation>
    </message>
</context>
<context>
    <name>rehearsal::FileWatcher</name>
    <message>
        <source>%1 was not reloaded, and stays as it is here: %2</source>
        <translation>%1 no se recargó y queda como está aquí: %2</translation>
    </message>
    <message>
        <source>%1 has changed both here and on the disk. Whichever you choose, Undo gives the other.</source>
        <translation>%1 ha cambiado aquí y en el disco. Elija lo que elija, Deshacer da la otra versión.</translation>
    </message>
    <message>
        <source>Show Differences…</source>
        <translation>Mostrar diferencias…</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar la mía</translation>
    </message>
    <message>
        <source>Take the Disk&apos;s</source>
        <translation>Usar la del disco</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Comparing %1 with the disk…</source>
        <translation>Comparando %1 con el disco…</translation>
    </message>
</context>
<context>
    <name>rehearsal::GraphView</name>
    <message>
        <source>Behaviour graph</source>
        <translation>Grafo de comportamiento</translation>
    </message>
    <message>
        <source>Double-click: add a state. Drag from its edge: add a transition. Drag it onto another: nest it.</source>
        <translation>Doble clic: añadir un estado. Arrastrar desde su borde: añadir una transición. Arrastrarlo sobre otro: anidarlo.</translation>
    </message>
    <message>
        <source>Drag from here to add a transition</source>
        <translation>Arrastre desde aquí para añadir una transición</translation>
    </message>
    <message>
        <source>Double-click to add a state.</source>
        <translation>Haga doble clic para añadir un estado.</translation>
    </message>
</context>
<context>
    <name>rehearsal::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Al abrir</translation>
    </message>
</context>
<context>
    <name>rehearsal::InspectorForm</name>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>%1 is not set here: it is the default, or comes from the prefab, tile or class</source>
        <translation>%1 no se define aquí: es el valor por defecto o viene del prefab, el patrón o la clase</translation>
    </message>
    <message>
        <source>%1 is set here, in place of what the prefab has</source>
        <translation>%1 se define aquí, en lugar del valor del prefab</translation>
    </message>
    <message>
        <source>Add an item to %1</source>
        <translation>Añadir un elemento a %1</translation>
    </message>
    <message>
        <source>Apply %1 to the prefab</source>
        <translation>Aplicar %1 al prefab</translation>
    </message>
    <message>
        <source>Reset %1 to what the prefab has</source>
        <translation>Restablecer %1 al valor del prefab</translation>
    </message>
</context>
<context>
    <name>rehearsal::InspectorPanel</name>
    <message>
        <source>Component</source>
        <translation>Componente</translation>
    </message>
    <message>
        <source>Add Component</source>
        <translation>Añadir componente</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>Nueva propiedad</translation>
    </message>
    <message>
        <source>Type of the new property</source>
        <translation>Tipo de la nueva propiedad</translation>
    </message>
    <message>
        <source>Add the property</source>
        <translation>Añadir la propiedad</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nada que mostrar</translation>
    </message>
    <message>
        <source>%1 (object %2)</source>
        <translation>%1 (objeto %2)</translation>
    </message>
    <message>
        <source>%1 (layer)</source>
        <translation>%1 (capa)</translation>
    </message>
    <message>
        <source>%1 (tileset)</source>
        <translation>%1 (conjunto de patrones)</translation>
    </message>
</context>
<context>
    <name>rehearsal::Journal</name>
    <message>
        <source>Changes cannot be kept safe from a crash, so save often. %1</source>
        <translation>Los cambios no se pueden proteger de un cierre inesperado; guarde a menudo. %1</translation>
    </message>
</context>
<context>
    <name>rehearsal::JournalShelf</name>
    <message>
        <source>Unsaved changes were recovered. You can go on, save, or undo them.</source>
        <translation>Se recuperaron cambios sin guardar. Puede continuar, guardarlos o deshacerlos.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (recuperado)</translation>
    </message>
    <message>
        <source>Delete that work for good?</source>
        <translation>¿Eliminar ese trabajo definitivamente?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>No, Keep That Work</source>
        <translation>No, conservarlo</translation>
    </message>
    <message>
        <source>There is unsaved work from %1 on another version of this level.</source>
        <translation>Hay trabajo sin guardar (%1) en otra versión de este nivel.</translation>
    </message>
    <message>
        <source>Open as a Copy</source>
        <translation>Abrir como copia</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Leyendo el historial…</translation>
    </message>
</context>
<context>
    <name>rehearsal::LaneView</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Click to see why it went to %1</source>
        <translation>Haga clic para ver por qué pasó a %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Each character in the level gets a lane here.</source>
        <translation>Cada personaje del nivel tiene aquí una pista.</translation>
    </message>
</context>
<context>
    <name>rehearsal::LayerTree</name>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
</context>
<context>
    <name>rehearsal::LayersPanel</name>
    <message>
        <source>New Layer</source>
        <translation>Nueva capa</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Solid; click to let characters through</source>
        <translation>Sólida; haga clic para dejar pasar a los personajes</translation>
    </message>
    <message>
        <source>Mark as solid</source>
        <translation>Marcar como sólida</translation>
    </message>
</context>
<context>
    <name>rehearsal::MacrosPage</name>
    <message>
        <source>Macros</source>
        <translation>Macros</translation>
    </message>
    <message>
        <source>Set Shortcut</source>
        <translation>Asignar atajo</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Record one from the Macros menu. Each is an edit script, which rehearsal-cli apply also runs.</source>
        <translation>Grabe una desde el menú Macros. Cada una es un script de edición, que también ejecuta rehearsal-cli apply.</translation>
    </message>
    <message>
        <source>The macro stays as it was.</source>
        <translation>La macro queda como estaba.</translation>
    </message>
    <message>
        <source>Rename Macro</source>
        <translation>Renombrar macro</translation>
    </message>
    <message>
        <source>Import Macros</source>
        <translation>Importar macros</translation>
    </message>
    <message>
        <source>Edit scripts (*.jsonl);;All files (*)</source>
        <translation>Scripts de edición (*.jsonl);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Export Macro</source>
        <translation>Exportar macro</translation>
    </message>
    <message>
        <source>Edit scripts (*.jsonl)</source>
        <translation>Scripts de edición (*.jsonl)</translation>
    </message>
</context>
<context>
    <name>rehearsal::MainWindow</name>
    <message>
        <source>Your shortcuts could not be stored. %1</source>
        <translation>No se pudieron guardar sus atajos. %1</translation>
    </message>
    <message>
        <source>Your shortcuts cannot be read, and changes to them are not stored. %1</source>
        <translation>No se pueden leer sus atajos, y los cambios en ellos no se guardan. %1</translation>
    </message>
    <message>
        <source>Set the File Aside</source>
        <translation>Apartar el archivo</translation>
    </message>
</context>
<context>
    <name>rehearsal::MinimapPanel</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
</context>
<context>
    <name>rehearsal::MissingFilesBar</name>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Keep Every Cell&apos;s Picture</source>
        <translation>Conservar la imagen de cada celda</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (y %2 más)</translation>
    </message>
</context>
<context>
    <name>rehearsal::NoticeStrip</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>rehearsal::ObjectsPanel</name>
    <message>
        <source>On the layer %1</source>
        <translation>En la capa %1</translation>
    </message>
    <message>
        <source>Search; Enter selects all found</source>
        <translation>Buscar; Enter selecciona todo lo hallado</translation>
    </message>
    <message>
        <source>Search the objects</source>
        <translation>Buscar objetos</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
</context>
<context>
    <name>rehearsal::OfferPicker</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>Sin resultados. Pruebe con menos palabras.</translation>
    </message>
</context>
<context>
    <name>rehearsal::PictureWatcher</name>
    <message>
        <source>Every cell has kept its picture.</source>
        <translation>Cada celda ha conservado su imagen.</translation>
    </message>
</context>
<context>
    <name>rehearsal::PlaytestDialog</name>
    <message>
        <source>Let the solver play</source>
        <translation>Que juegue el solucionador</translation>
    </message>
    <message>
        <source>Let the solver play, in a copy of this playtest</source>
        <translation>Que juegue el solucionador, en una copia de esta prueba</translation>
    </message>
    <message>
        <source>Number of seeds</source>
        <translation>Número de semillas</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Plazo</translation>
    </message>
    <message>
        <source>Playtest %1</source>
        <translation>Prueba %1</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Duración máxima</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Se espera</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>Expectativa</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>Is never seen</source>
        <translation>Nunca es visto</translation>
    </message>
    <message>
        <source>Is never hurt</source>
        <translation>Nunca es herido</translation>
    </message>
    <message>
        <source>Nobody is stuck</source>
        <translation>Nadie se atasca</translation>
    </message>
    <message>
        <source>Reaches a state</source>
        <translation>Llega a un estado</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>at any time</source>
        <translation>en cualquier momento</translation>
    </message>
    <message>
        <source>within </source>
        <translation>en máx. </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>rehearsal::PlaytestsPanel</name>
    <message>
        <source>Playtest</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Time in a run, of all characters</source>
        <translation>Tiempo por partida, de todos los personajes</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>No heatmap</source>
        <translation>Sin mapa de calor</translation>
    </message>
    <message>
        <source>Where they go</source>
        <translation>Adónde van</translation>
    </message>
    <message>
        <source>Where they see</source>
        <translation>Dónde ven</translation>
    </message>
    <message>
        <source>Where they die</source>
        <translation>Dónde mueren</translation>
    </message>
    <message>
        <source>Where they get stuck</source>
        <translation>Dónde se atascan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 of %2 passed; %3% won</source>
        <translation>%1 de %2 superadas; %3 % ganadas</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>Running: %1 of %2 done.</source>
        <translation>Ejecutando: %1 de %2 terminadas.</translation>
    </message>
    <message>
        <source>Play, then save the run as a playtest.</source>
        <translation>Juegue y luego guarde la partida como prueba.</translation>
    </message>
    <message>
        <source>They have not been run yet.</source>
        <translation>Aún no se han ejecutado.</translation>
    </message>
    <message>
        <source>The level has changed since they ran.</source>
        <translation>El nivel ha cambiado desde que se ejecutaron.</translation>
    </message>
    <message>
        <source>All passed.</source>
        <translation>Todas superadas.</translation>
    </message>
    <message>
        <source>Click a failure to go to its moment.</source>
        <translation>Haga clic en un fallo para ir a ese momento.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 s, %2%</source>
        <translation>%1 s, %2 %</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>seldom</source>
        <translation>poco</translation>
    </message>
    <message>
        <source>often</source>
        <translation>mucho</translation>
    </message>
</context>
<context>
    <name>rehearsal::PrefabsPanel</name>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>%1: drag it onto the level, or click here and then there</source>
        <translation>%1: arrástrelo al nivel, o haga clic aquí y luego allí</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>Macros</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreviewPanel</name>
    <message>
        <source>What to show</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (y %2 más)</translation>
    </message>
    <message>
        <source>Replaying; %1 takes over. %2</source>
        <translation>Repitiendo; %1 toma el control. %2</translation>
    </message>
    <message>
        <source>%1. %2 takes back a move.</source>
        <translation>%1. %2 deshace un movimiento.</translation>
    </message>
    <message>
        <source>Drag in a Wanderer to see it walk.</source>
        <translation>Arrastre un Wanderer al nivel para verlo caminar.</translation>
    </message>
    <message>
        <source>%1 gives the keyboard back.</source>
        <translation>%1 devuelve el teclado.</translation>
    </message>
    <message>
        <source>%1 takes control of the selected character or the player.</source>
        <translation>%1 toma el control del personaje seleccionado o del jugador.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreviewView</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>rehearsal::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>No se encontraron problemas.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
</context>
<context>
    <name>rehearsal::PulseBox</name>
    <message>
        <source>Not running</source>
        <translation>No se está ejecutando</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Ahora: %1</translation>
    </message>
    <message>
        <source>No transition leads out of this state.</source>
        <translation>Ninguna transición sale de este estado.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>rehearsal::ReplaceBar</name>
    <message>
        <source>All layers</source>
        <translation>Todas las capas</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Click here, and then pick a tile in Tiles or right-click one in the level</source>
        <translation>Haga clic aquí y elija un patrón en Patrones o con un clic derecho en el nivel</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation>Elija un patrón</translation>
    </message>
</context>
<context>
    <name>rehearsal::ReplayBar</name>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Position in the history</source>
        <translation>Posición en el historial</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>El principio</translation>
    </message>
</context>
<context>
    <name>rehearsal::Session</name>
    <message>
        <source>%1 cannot be saved there.</source>
        <translation>%1 no se puede guardar ahí.</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first, or choose another name.</source>
        <translation>%1 está abierto en otra pestaña. Ciérrela primero o elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 was not saved. Your work is still open.</source>
        <translation>No se guardó %1. Su trabajo sigue abierto.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Sin título %1</translation>
    </message>
    <message>
        <source>The level cannot be made.</source>
        <translation>No se puede crear el nivel.</translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation>No se puede usar %1.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>Changing %1…</source>
        <translation>Modificando %1…</translation>
    </message>
    <message>
        <source>Closing %1…</source>
        <translation>Cerrando %1…</translation>
    </message>
</context>
<context>
    <name>rehearsal::SheetDialog</name>
    <message>
        <source>Tile width</source>
        <translation>Ancho de patrón</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Alto de patrón</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <source>Give the level this tile size</source>
        <translation>Dar al nivel este tamaño de patrón</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Añadir conjunto de patrones</translation>
    </message>
    <message>
        <source>Tileset Grid</source>
        <translation>Cuadrícula del conjunto</translation>
    </message>
    <message>
        <source>New Tileset</source>
        <translation>Nuevo conjunto de patrones</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tamaño de patrón</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Margen</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>&amp;Espaciado</translation>
    </message>
    <message>
        <source>%1 × %2 tiles. Red parts of the picture are not used.</source>
        <translation>%1 × %2 patrones. Las partes rojas de la imagen no se usan.</translation>
    </message>
    <message>
        <source>No whole tile fits.</source>
        <translation>No cabe ningún patrón entero.</translation>
    </message>
</context>
<context>
    <name>rehearsal::ShortcutsPage</name>
    <message>
        <source>Only changed</source>
        <translation>Solo modificados</translation>
    </message>
    <message>
        <source>Keep the others</source>
        <translation>Conservar los demás</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Buscar por nombre</translation>
    </message>
    <message>
        <source>Or click here and press a key</source>
        <translation>O haga clic aquí y pulse una tecla</translation>
    </message>
    <message>
        <source>Click here, then press a key or button</source>
        <translation>Haga clic aquí y pulse una tecla o un botón</translation>
    </message>
    <message>
        <source>Takes a key, an extra mouse button or a turn of the wheel</source>
        <translation>Admite una tecla, un botón extra del ratón o un giro de la rueda</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Nuevo atajo</translation>
    </message>
    <message>
        <source>Adds the shortcut to those that the action has</source>
        <translation>Añade el atajo a los que ya tiene la acción</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Two keys, one after the other</source>
        <translation>Dos teclas, una tras otra</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Keymaps (*.json)</source>
        <translation>Mapas de teclas (*.json)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import Shortcuts</source>
        <translation>Importar atajos</translation>
    </message>
    <message>
        <source>The shortcuts stay as they were.</source>
        <translation>Los atajos quedan como estaban.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export Shortcuts</source>
        <translation>Exportar atajos</translation>
    </message>
    <message>
        <source>The shortcuts were not exported.</source>
        <translation>No se exportaron los atajos.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>The other action loses the shortcut</source>
        <translation>La otra acción pierde el atajo</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>The other action gets this one&apos;s shortcut</source>
        <translation>La otra acción recibe el atajo de esta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 opens the %2 menu.</source>
        <translation>%1 abre el menú %2.</translation>
    </message>
    <message>
        <source>%1 is already used by %2.</source>
        <translation>%1 ya se usa en %2.</translation>
    </message>
</context>
<context>
    <name>rehearsal::SolveBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Can the player get through? Solve finds out.</source>
        <translation>¿Puede el jugador superar el nivel? Resolver lo averigua.</translation>
    </message>
</context>
<context>
    <name>rehearsal::Solving</name>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Searching: so far %1.</source>
        <translation>Buscando: por ahora, %1.</translation>
    </message>
    <message>
        <source>The level cannot be run: %1</source>
        <translation>No se puede ejecutar el nivel: %1</translation>
    </message>
    <message>
        <source>Yes, unseen: %1.</source>
        <translation>Sí, sin ser visto: %1.</translation>
    </message>
    <message>
        <source>Yes: %1.</source>
        <translation>Sí: %1.</translation>
    </message>
    <message>
        <source>Impossible: %1.</source>
        <translation>Imposible: %1.</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>Se desconoce: %1.</translation>
    </message>
    <message>
        <source>Unknown: the search was cancelled; %1.</source>
        <translation>Se desconoce: se canceló la búsqueda; %1.</translation>
    </message>
</context>
<context>
    <name>rehearsal::StartPage</name>
    <message>
        <source>New Top-down</source>
        <translation>Nuevo cenital</translation>
    </message>
    <message>
        <source>New Platformer</source>
        <translation>Nuevo de plataformas</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nuevo…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Sigilo</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Recent levels</source>
        <translation>Niveles recientes</translation>
    </message>
    <message>
        <source>The characters play the level while you edit it.</source>
        <translation>Los personajes juegan el nivel mientras usted lo edita.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>%1  —  %2</source>
        <translation>%1  —  %2</translation>
    </message>
    <message>
        <source>Levels that you open or save are listed here.</source>
        <translation>Aquí aparecen los niveles que abra o guarde.</translation>
    </message>
</context>
<context>
    <name>rehearsal::StatusBar</name>
    <message>
        <source>Tile %1, %2</source>
        <translation>Casilla %1, %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>rehearsal::TerrainPage</name>
    <message>
        <source>Terrains</source>
        <translation>Terrenos</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>Conjunto de terrenos</translation>
    </message>
    <message>
        <source>Make a set by dragging over its block of tiles</source>
        <translation>Crear un conjunto arrastrando sobre su bloque de patrones</translation>
    </message>
    <message>
        <source>New empty set</source>
        <translation>Nuevo conjunto vacío</translation>
    </message>
    <message>
        <source>Corner Set</source>
        <translation>Conjunto de esquinas</translation>
    </message>
    <message>
        <source>Edge Set</source>
        <translation>Conjunto de bordes</translation>
    </message>
    <message>
        <source>Mixed Set</source>
        <translation>Conjunto mixto</translation>
    </message>
    <message>
        <source>Remove the set</source>
        <translation>Quitar el conjunto</translation>
    </message>
    <message>
        <source>Drag to mark corners or edges. Right-drag clears.</source>
        <translation>Arrastre para marcar esquinas o bordes. El arrastre derecho borra.</translation>
    </message>
    <message>
        <source>Choose the terrain&apos;s colour</source>
        <translation>Elegir el color del terreno</translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation>Añadir un terreno</translation>
    </message>
    <message>
        <source>Remove the terrain</source>
        <translation>Quitar el terreno</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Conjunto %1</translation>
    </message>
    <message>
        <source>Drag over a terrain&apos;s block</source>
        <translation>Arrastre sobre el bloque de un terreno</translation>
    </message>
</context>
<context>
    <name>rehearsal::TerrainPanel</name>
    <message>
        <source>No terrains yet. Drag over a terrain&apos;s block in Tiles, and press Make Terrain.</source>
        <translation>Aún no hay terrenos. Arrastre sobre el bloque de un terreno en Patrones y pulse Crear terreno.</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrenos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Erase %1</source>
        <translation>Borrar %1</translation>
    </message>
</context>
<context>
    <name>rehearsal::TileSheet</name>
    <message>
        <source>Tiles</source>
        <translation>Patrones</translation>
    </message>
</context>
<context>
    <name>rehearsal::TilesPanel</name>
    <message>
        <source>Drop a picture on the window to make a tileset of it.</source>
        <translation>Suelte una imagen en la ventana para crear con ella un conjunto de patrones.</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Conjunto de patrones</translation>
    </message>
    <message>
        <source>No tilesets</source>
        <translation>Sin conjuntos</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
</context>
<context>
    <name>rehearsal::TilesetEditor</name>
    <message>
        <source>Pick tiles to edit their class, probability and properties in the inspector.</source>
        <translation>Elija patrones para editar su clase, probabilidad y propiedades en el inspector.</translation>
    </message>
    <message>
        <source>Drag over tiles to make them solid, and again to let characters through.</source>
        <translation>Arrastre sobre los patrones para hacerlos sólidos, y otra vez para dejar pasar a los personajes.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisión</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
</context>
<context>
    <name>rehearsal::TimelinePanel</name>
    <message>
        <source>Drag to scrub. Click a change of state to see why it happened.</source>
        <translation>Arrastre para desplazarse. Pulse un cambio para ver su causa.</translation>
    </message>
</context>
<context>
    <name>rehearsal::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>rehearsal::ValueEditor</name>
    <message>
        <source>%1 (from %2 to %3)</source>
        <translation>%1 (de %2 a %3)</translation>
    </message>
    <message>
        <source>Pick it on the canvas</source>
        <translation>Elegir en el lienzo</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>various</source>
        <translation>varios</translation>
    </message>
</context>
</TS>
