<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>前のレベル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>実際のサイズ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>レベル全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>グリッドを表示(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>タイル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Prefabs</source>
        <translation>プレハブ(&amp;P)</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>プレビュー(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Select Objects</source>
        <translation>オブジェクトを選択(&amp;S)</translation>
    </message>
    <message>
        <source>Stamp &amp;Brush</source>
        <translation>スタンプブラシ(&amp;B)</translation>
    </message>
    <message>
        <source>Bucket &amp;Fill</source>
        <translation>塗りつぶし(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>消しゴム(&amp;E)</translation>
    </message>
    <message>
        <source>Layer &amp;Above</source>
        <translation>上のレイヤー(&amp;A)</translation>
    </message>
    <message>
        <source>Layer &amp;Below</source>
        <translation>下のレイヤー(&amp;B)</translation>
    </message>
    <message>
        <source>Show or &amp;Hide Layer</source>
        <translation>レイヤーの表示/非表示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Layer</source>
        <translation>レイヤーのロック/解除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>オブジェクト(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>左右反転(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>上下反転(&amp;V)</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>左へ少し移動</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>右へ少し移動</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>上へ少し移動</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>下へ少し移動</translation>
    </message>
    <message>
        <source>Move a Tile Left</source>
        <translation>左へ1タイル移動</translation>
    </message>
    <message>
        <source>Move a Tile Right</source>
        <translation>右へ1タイル移動</translation>
    </message>
    <message>
        <source>Move a Tile Up</source>
        <translation>上へ1タイル移動</translation>
    </message>
    <message>
        <source>Move a Tile Down</source>
        <translation>下へ1タイル移動</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>再生/一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>コマ送り(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>Show What Is &amp;Solid</source>
        <translation>通行不可の場所を表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Solid Layer</source>
        <translation>通行不可レイヤー(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>速く(&amp;A)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>遅く(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Take Control</source>
        <translation>操作する(&amp;T)</translation>
    </message>
    <message>
        <source>Sa&amp;ve Run…</source>
        <translation>プレイ記録を保存(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Follow Character</source>
        <translation>キャラクターを追う(&amp;F)</translation>
    </message>
    <message>
        <source>Show Sprites</source>
        <translation>スプライトを表示</translation>
    </message>
    <message>
        <source>Show State Colours</source>
        <translation>状態の色を表示</translation>
    </message>
    <message>
        <source>Show State Names</source>
        <translation>状態名を表示</translation>
    </message>
    <message>
        <source>Show Sight Cones</source>
        <translation>視界を表示</translation>
    </message>
    <message>
        <source>Show Paths</source>
        <translation>経路を表示</translation>
    </message>
    <message>
        <source>Show Health</source>
        <translation>体力を表示</translation>
    </message>
    <message>
        <source>In the preview</source>
        <translation>プレビュー内</translation>
    </message>
    <message>
        <source>Move Left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Move Right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Special Attack</source>
        <translation>特殊攻撃</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>射撃</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>Swap Weapon</source>
        <translation>武器の切り替え</translation>
    </message>
    <message>
        <source>Interact</source>
        <translation>調べる</translation>
    </message>
    <message>
        <source>Take Back a Move</source>
        <translation>一手戻す</translation>
    </message>
    <message>
        <source>Replay the Run</source>
        <translation>プレイをリプレイ</translation>
    </message>
    <message>
        <source>Stop Replay or Give Back Control</source>
        <translation>リプレイ停止/操作を終了</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation>同じ位置に貼り付け(&amp;L)</translation>
    </message>
    <message>
        <source>Duplicat&amp;e</source>
        <translation>複製(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>選択を反転(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Find and Replace Tiles</source>
        <translation>タイルの検索と置換(&amp;F)</translation>
    </message>
    <message>
        <source>Preference&amp;s…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>キャンバス上</translation>
    </message>
    <message>
        <source>Cancel Drag, Tool or Selection</source>
        <translation>ドラッグ・ツール・選択をキャンセル</translation>
    </message>
    <message>
        <source>Finish Drawing</source>
        <translation>描画を終了</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新規(&amp;N)…</translation>
    </message>
    <message>
        <source>New &amp;Top-down Level</source>
        <translation>新規トップダウンレベル(&amp;T)</translation>
    </message>
    <message>
        <source>New Plat&amp;former Level</source>
        <translation>新規プラットフォーマーレベル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Clear Recent Files</source>
        <translation>最近使ったファイルをクリア(&amp;C)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Reopen C&amp;losed Level</source>
        <translation>閉じたレベルを再度開く(&amp;L)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>サンプルを開く(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Meadow Sample</source>
        <translation>草原のサンプル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Stealth Sample</source>
        <translation>ステルスのサンプル(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Platformer Sample</source>
        <translation>プラットフォーマーのサンプル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export as Image…</source>
        <translation>画像としてエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <translation>次のレベル(&amp;X)</translation>
    </message>
    <message>
        <source>Start Pa&amp;ge</source>
        <translation>スタートページ(&amp;G)</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>レイヤー(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;Tile Layer</source>
        <translation>新規タイルレイヤー(&amp;T)</translation>
    </message>
    <message>
        <source>New &amp;Object Layer</source>
        <translation>新規オブジェクトレイヤー(&amp;O)</translation>
    </message>
    <message>
        <source>New &amp;Image Layer</source>
        <translation>新規画像レイヤー(&amp;I)</translation>
    </message>
    <message>
        <source>New &amp;Group</source>
        <translation>新規グループ(&amp;G)</translation>
    </message>
    <message>
        <source>New Layer by &amp;Copy</source>
        <translation>コピーして新規レイヤー(&amp;C)</translation>
    </message>
    <message>
        <source>New Layer by C&amp;ut</source>
        <translation>切り取って新規レイヤー(&amp;U)</translation>
    </message>
    <message>
        <source>R&amp;ename Layer</source>
        <translation>レイヤー名を変更(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation>レイヤーを複製(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Merge Layer Down</source>
        <translation>下のレイヤーと結合(&amp;M)</translation>
    </message>
    <message>
        <source>Dele&amp;te Layer</source>
        <translation>レイヤーを削除(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Group Layers</source>
        <translation>レイヤーをグループ化(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>グループ解除(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation>レイヤーを上へ(&amp;R)</translation>
    </message>
    <message>
        <source>Lo&amp;wer Layer</source>
        <translation>レイヤーを下へ(&amp;W)</translation>
    </message>
    <message>
        <source>Show or Hide &amp;Other Layers</source>
        <translation>他のレイヤーの表示/非表示(&amp;O)</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock Other Layers</source>
        <translation>他のレイヤーのロック/解除(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Add Tileset…</source>
        <translation>タイルセットを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>T&amp;ileset Properties</source>
        <translation>タイルセットのプロパティ(&amp;I)</translation>
    </message>
    <message>
        <source>Tileset &amp;Grid…</source>
        <translation>タイルセットのグリッド(&amp;G)…</translation>
    </message>
    <message>
        <source>Add Pictures to C&amp;ollection…</source>
        <translation>コレクションに画像を追加(&amp;O)…</translation>
    </message>
    <message>
        <source>Move Tileset to Its Own &amp;File</source>
        <translation>タイルセットを別ファイルに移動(&amp;F)</translation>
    </message>
    <message>
        <source>Re&amp;move Tileset</source>
        <translation>タイルセットを削除(&amp;M)</translation>
    </message>
    <message>
        <source>Leve&amp;l</source>
        <translation>レベル(&amp;L)</translation>
    </message>
    <message>
        <source>Level &amp;Properties</source>
        <translation>レベルのプロパティ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Resize Level…</source>
        <translation>レベルのサイズを変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>選択範囲で切り抜き(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Next Tileset</source>
        <translation>次のタイルセット(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tileset</source>
        <translation>前のタイルセット(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;load Pictures</source>
        <translation>画像を再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Solid Tiles</source>
        <translation>通行不可タイル(&amp;S)</translation>
    </message>
    <message>
        <source>Make &amp;Terrain of Picked Tiles</source>
        <translation>選んだタイルから地形を作成(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Align and Distribute</source>
        <translation>整列と分布(&amp;A)</translation>
    </message>
    <message>
        <source>Align &amp;Left Edges</source>
        <translation>左揃え(&amp;L)</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>左右中央揃え(&amp;C)</translation>
    </message>
    <message>
        <source>Align &amp;Right Edges</source>
        <translation>右揃え(&amp;R)</translation>
    </message>
    <message>
        <source>Align &amp;Tops</source>
        <translation>上揃え(&amp;T)</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>上下中央揃え(&amp;M)</translation>
    </message>
    <message>
        <source>Align &amp;Bottoms</source>
        <translation>下揃え(&amp;B)</translation>
    </message>
    <message>
        <source>Distribute &amp;Horizontally</source>
        <translation>左右に等間隔(&amp;H)</translation>
    </message>
    <message>
        <source>Distribute &amp;Vertically</source>
        <translation>上下に等間隔(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>右に回転(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>左に回転(&amp;L)</translation>
    </message>
    <message>
        <source>Ra&amp;ise</source>
        <translation>前面へ(&amp;I)</translation>
    </message>
    <message>
        <source>Lo&amp;wer</source>
        <translation>背面へ(&amp;W)</translation>
    </message>
    <message>
        <source>Raise to &amp;Top</source>
        <translation>最前面へ(&amp;T)</translation>
    </message>
    <message>
        <source>Lower to &amp;Bottom</source>
        <translation>最背面へ(&amp;B)</translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation>頂点(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Join Points</source>
        <translation>頂点を結合(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Split Sides</source>
        <translation>辺を分割(&amp;S)</translation>
    </message>
    <message>
        <source>Delete S&amp;ide</source>
        <translation>辺を削除(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Extend Line</source>
        <translation>線を延長(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Close or Open Line</source>
        <translation>線を閉じる/開く(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Make Prefab</source>
        <translation>プレハブを作成(&amp;M)</translation>
    </message>
    <message>
        <source>A&amp;pply to Prefab</source>
        <translation>プレハブに適用(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;set to Prefab</source>
        <translation>プレハブの内容に戻す(&amp;S)</translation>
    </message>
    <message>
        <source>Detach &amp;from Prefab</source>
        <translation>プレハブから切り離す(&amp;F)</translation>
    </message>
    <message>
        <source>Store Stamp 1</source>
        <translation>スタンプ 1 に登録</translation>
    </message>
    <message>
        <source>Use Stamp 1</source>
        <translation>スタンプ 1 を使用</translation>
    </message>
    <message>
        <source>Store Stamp 2</source>
        <translation>スタンプ 2 に登録</translation>
    </message>
    <message>
        <source>Use Stamp 2</source>
        <translation>スタンプ 2 を使用</translation>
    </message>
    <message>
        <source>Store Stamp 3</source>
        <translation>スタンプ 3 に登録</translation>
    </message>
    <message>
        <source>Use Stamp 3</source>
        <translation>スタンプ 3 を使用</translation>
    </message>
    <message>
        <source>Store Stamp 4</source>
        <translation>スタンプ 4 に登録</translation>
    </message>
    <message>
        <source>Use Stamp 4</source>
        <translation>スタンプ 4 を使用</translation>
    </message>
    <message>
        <source>Store Stamp 5</source>
        <translation>スタンプ 5 に登録</translation>
    </message>
    <message>
        <source>Use Stamp 5</source>
        <translation>スタンプ 5 を使用</translation>
    </message>
    <message>
        <source>Store Stamp 6</source>
        <translation>スタンプ 6 に登録</translation>
    </message>
    <message>
        <source>Use Stamp 6</source>
        <translation>スタンプ 6 を使用</translation>
    </message>
    <message>
        <source>Store Stamp 7</source>
        <translation>スタンプ 7 に登録</translation>
    </message>
    <message>
        <source>Use Stamp 7</source>
        <translation>スタンプ 7 を使用</translation>
    </message>
    <message>
        <source>Store Stamp 8</source>
        <translation>スタンプ 8 に登録</translation>
    </message>
    <message>
        <source>Use Stamp 8</source>
        <translation>スタンプ 8 を使用</translation>
    </message>
    <message>
        <source>Store Stamp 9</source>
        <translation>スタンプ 9 に登録</translation>
    </message>
    <message>
        <source>Use Stamp 9</source>
        <translation>スタンプ 9 を使用</translation>
    </message>
    <message>
        <source>Store&amp;d Stamps</source>
        <translation>登録したスタンプ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Terrain Brush</source>
        <translation>地形ブラシ(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;hape Fill</source>
        <translation>図形塗りつぶし(&amp;H)</translation>
    </message>
    <message>
        <source>Select &amp;Area</source>
        <translation>範囲選択(&amp;A)</translation>
    </message>
    <message>
        <source>Magic &amp;Wand</source>
        <translation>自動選択(&amp;W)</translation>
    </message>
    <message>
        <source>Select Sa&amp;me Tile</source>
        <translation>同じタイルを選択(&amp;M)</translation>
    </message>
    <message>
        <source>Ra&amp;ndom Tiles</source>
        <translation>ランダムタイル(&amp;N)</translation>
    </message>
    <message>
        <source>Shape Fill Draws Ellipses</source>
        <translation>図形塗りつぶしで楕円を描く</translation>
    </message>
    <message>
        <source>Edit P&amp;oints</source>
        <translation>頂点を編集(&amp;O)</translation>
    </message>
    <message>
        <source>Draw &amp;Rectangle</source>
        <translation>四角形を描く(&amp;R)</translation>
    </message>
    <message>
        <source>Place Po&amp;int</source>
        <translation>点を配置(&amp;I)</translation>
    </message>
    <message>
        <source>Draw E&amp;llipse</source>
        <translation>楕円を描く(&amp;L)</translation>
    </message>
    <message>
        <source>Draw &amp;Capsule</source>
        <translation>カプセルを描く(&amp;C)</translation>
    </message>
    <message>
        <source>Draw &amp;Polygon</source>
        <translation>ポリゴンを描く(&amp;P)</translation>
    </message>
    <message>
        <source>Place Tile</source>
        <translation>タイルを配置</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>プレハブを配置</translation>
    </message>
    <message>
        <source>Place Te&amp;xt</source>
        <translation>テキストを配置(&amp;X)</translation>
    </message>
    <message>
        <source>Draw Ro&amp;ute</source>
        <translation>ルートを描く(&amp;U)</translation>
    </message>
    <message>
        <source>Offset La&amp;yers</source>
        <translation>レイヤーをずらす(&amp;Y)</translation>
    </message>
    <message>
        <source>Show All &amp;Links</source>
        <translation>すべてのリンクを表示(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Highlight Current Layer</source>
        <translation>現在のレイヤーを強調(&amp;H)</translation>
    </message>
    <message>
        <source>S&amp;napping</source>
        <translation>スナップ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;No Snapping</source>
        <translation>スナップなし(&amp;N)</translation>
    </message>
    <message>
        <source>Snap to &amp;Pixels</source>
        <translation>ピクセルにスナップ(&amp;P)</translation>
    </message>
    <message>
        <source>Snap to &amp;Fine Grid</source>
        <translation>細かいグリッドにスナップ(&amp;F)</translation>
    </message>
    <message>
        <source>Snap to &amp;Grid</source>
        <translation>グリッドにスナップ(&amp;G)</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>レイヤー(&amp;Y)</translation>
    </message>
    <message>
        <source>O&amp;bjects</source>
        <translation>オブジェクト(&amp;B)</translation>
    </message>
    <message>
        <source>Histo&amp;ry</source>
        <translation>履歴(&amp;R)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>ミニマップ(&amp;M)</translation>
    </message>
    <message>
        <source>Inspe&amp;ctor</source>
        <translation>インスペクター(&amp;C)</translation>
    </message>
    <message>
        <source>Tileset &amp;Editor</source>
        <translation>タイルセットエディター(&amp;E)</translation>
    </message>
    <message>
        <source>Hi&amp;de or Show All Panels</source>
        <translation>全パネルの表示/非表示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Behaviour</source>
        <translation>ビヘイビア(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Edit Behaviour</source>
        <translation>ビヘイビアを編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New Behaviour</source>
        <translation>新規ビヘイビア(&amp;N)</translation>
    </message>
    <message>
        <source>Make &amp;Unique</source>
        <translation>個別化(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Add State</source>
        <translation>状態を追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Pause on Entering This State</source>
        <translation>この状態に入ったら一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fit Graph</source>
        <translation>グラフ全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>コマ戻し(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;kip a Second</source>
        <translation>1秒進める(&amp;K)</translation>
    </message>
    <message>
        <source>Rewi&amp;nd a Second</source>
        <translation>1秒戻す(&amp;N)</translation>
    </message>
    <message>
        <source>S&amp;how Event</source>
        <translation>イベントを表示(&amp;H)</translation>
    </message>
    <message>
        <source>Show Trails</source>
        <translation>軌跡を表示</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Behavio&amp;ur</source>
        <translation>ビヘイビア(&amp;U)</translation>
    </message>
    <message>
        <source>Replay &amp;History</source>
        <translation>履歴をリプレイ(&amp;H)</translation>
    </message>
    <message>
        <source>Clear Histor&amp;y…</source>
        <translation>履歴をクリア(&amp;Y)…</translation>
    </message>
    <message>
        <source>Pan While Held</source>
        <translation>押している間スクロール</translation>
    </message>
    <message numerus="yes">
        <source>Recording a macro in %1: %n step(s)</source>
        <translation>
            <numerusform>%1 でマクロを記録中: %n ステップ</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Macros</source>
        <translation>マクロ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Record Macro</source>
        <translation>マクロを記録(&amp;R)</translation>
    </message>
    <message>
        <source>Repeat &amp;Last Command</source>
        <translation>直前のコマンドを繰り返す(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Manage Macros…</source>
        <translation>マクロを管理(&amp;M)…</translation>
    </message>
    <message>
        <source>Command Palette…</source>
        <translation>コマンドパレット…</translation>
    </message>
    <message>
        <source>Go to Object or Layer…</source>
        <translation>オブジェクトやレイヤーへ移動…</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>チェック(&amp;C)</translation>
    </message>
    <message>
        <source>Show &amp;Problems</source>
        <translation>問題を表示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>攻略を探索(&amp;S)</translation>
    </message>
    <message>
        <source>Solve &amp;Unseen</source>
        <translation>見つからない攻略を探索(&amp;U)</translation>
    </message>
    <message>
        <source>Save Run as Play&amp;test</source>
        <translation>プレイをプレイテストとして保存(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New Playtest for the Solver</source>
        <translation>ソルバー用の新規プレイテスト(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit Playtest…</source>
        <translation>プレイテストを編集(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Run Playtests</source>
        <translation>プレイテストを実行(&amp;R)</translation>
    </message>
    <message>
        <source>Export &amp;Heatmap…</source>
        <translation>ヒートマップをエクスポート(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Open Run…</source>
        <translation>プレイ記録を開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>プレイテスト</translation>
    </message>
    <message>
        <source>The playtest was not saved.</source>
        <translation>プレイテストは保存されませんでした。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>タイルセットを追加</translation>
    </message>
    <message>
        <source>Pictures and tilesets (*.png *.jpg *.jpeg *.bmp *.gif *.tsx *.tsj *.json);;All files (*)</source>
        <translation>画像とタイルセット (*.png *.jpg *.jpeg *.bmp *.gif *.tsx *.tsj *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Add Pictures to Collection</source>
        <translation>コレクションに画像を追加</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif);;All files (*)</source>
        <translation>画像 (*.png *.jpg *.jpeg *.bmp *.gif);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Name the Macro</source>
        <translation>マクロに名前を付ける</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>マクロ</translation>
    </message>
    <message>
        <source>The macro was not saved.</source>
        <translation>マクロは保存されませんでした。</translation>
    </message>
    <message>
        <source>Stop and Name…</source>
        <translation>停止して名前を付ける…</translation>
    </message>
    <message>
        <source>Stop &amp;Recording…</source>
        <translation>記録を停止(&amp;R)…</translation>
    </message>
    <message>
        <source>Move to &amp;Layer</source>
        <translation>レイヤーへ移動(&amp;L)</translation>
    </message>
    <message>
        <source>Stored as stamp %1.</source>
        <translation>スタンプ %1 に登録しました。</translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation>次のパネル</translation>
    </message>
    <message>
        <source>Previous Panel</source>
        <translation>前のパネル</translation>
    </message>
    <message>
        <source>Saving the macro…</source>
        <translation>マクロを保存しています…</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>Clear the Link</source>
        <translation>リンクを解除</translation>
    </message>
    <message>
        <source>another layer has the same id, %1</source>
        <translation>別のレイヤーが同じ ID %1 を使っています</translation>
    </message>
    <message>
        <source>another object has the same id, %1</source>
        <translation>別のオブジェクトが同じ ID %1 を使っています</translation>
    </message>
    <message>
        <source>Give It a New Id</source>
        <translation>新しい ID を割り当てる</translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, which nothing gives</source>
        <translation>%1 には「%2」が必要ですが、入手手段がありません</translation>
    </message>
    <message>
        <source>%1 waits for &quot;%2&quot;, which nothing sends</source>
        <translation>%1 は「%2」を待っていますが、送信元がありません</translation>
    </message>
    <message>
        <source>the key &quot;%2&quot; is behind the door it opens, %1</source>
        <translation>鍵「%2」が、それで開くドア %1 の向こうにあります</translation>
    </message>
    <message>
        <source>the trigger for &quot;%2&quot; is behind the door it opens, %1</source>
        <translation>「%2」のトリガーが、それで開くドア %1 の向こうにあります</translation>
    </message>
    <message>
        <source>%1 opens only with %2, which is out of reach</source>
        <translation>%1 を開けるには %2 が必要ですが、そこへ到達できません</translation>
    </message>
    <message>
        <source>every way to %1 leads through a hazard</source>
        <translation>%1 へのどの道も危険物を通ります</translation>
    </message>
    <message>
        <source>walls leave the player no way to %1</source>
        <translation>壁に阻まれ、プレイヤーは %1 へ行けません</translation>
    </message>
    <message>
        <source>the level has no player</source>
        <translation>レベルにプレイヤーがいません</translation>
    </message>
    <message>
        <source>the level has no goal</source>
        <translation>レベルにゴールがありません</translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, and %3</source>
        <translation>%1 には「%2」が必要ですが、%3</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>it starts inside a wall</source>
        <translation>開始位置が壁の中です</translation>
    </message>
    <message>
        <source>Move It Out</source>
        <translation>外へ移動</translation>
    </message>
    <message>
        <source>the route of %1 goes through a wall after its point %2</source>
        <translation>%1 のルートが頂点 %2 の先で壁を通り抜けています</translation>
    </message>
    <message>
        <source>it needs &quot;%1&quot;, and the level has no such key</source>
        <translation>「%1」が必要ですが、レベルにその鍵がありません</translation>
    </message>
    <message>
        <source>it waits for the signal &quot;%1&quot;, which nothing sends</source>
        <translation>シグナル「%1」を待っていますが、送信元がありません</translation>
    </message>
    <message>
        <source>it is unreachable: %1</source>
        <translation>到達できません: %1</translation>
    </message>
    <message>
        <source>it is unreachable</source>
        <translation>到達できません</translation>
    </message>
    <message>
        <source>the way to %1 is higher or further than the player can jump</source>
        <translation>%1 への道は、高すぎるか遠すぎてプレイヤーのジャンプでは届きません</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Wrote %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>Infinite %3 map, tiles of %4 x %5 pixels</source>
        <translation>無限の %3 マップ、タイルは %4 x %5 ピクセル</translation>
    </message>
    <message>
        <source>%1 x %2 %3 map, tiles of %4 x %5 pixels</source>
        <translation>%1 x %2 の %3 マップ、タイルは %4 x %5 ピクセル</translation>
    </message>
    <message numerus="yes">
        <source>%n tileset(s)</source>
        <translation>
            <numerusform>タイルセット %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>レイヤー %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>オブジェクト %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solid cell(s)</source>
        <translation>
            <numerusform>通行不可セル %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>the name must end in .png</source>
        <translation>名前の末尾は .png にしてください</translation>
    </message>
    <message>
        <source>Summarise a level</source>
        <translation>レベルの概要を表示</translation>
    </message>
    <message>
        <source>Write a map, tileset or template in the format that OUT&apos;s extension names</source>
        <translation>マップ、タイルセット、テンプレートを OUT の拡張子が示す形式で書き出す</translation>
    </message>
    <message>
        <source>One JSON command a line</source>
        <translation>1行に1つの JSON コマンド</translation>
    </message>
    <message>
        <source>The level to write</source>
        <translation>書き出すレベル</translation>
    </message>
    <message>
        <source>Draw the visible layers as a PNG</source>
        <translation>表示中のレイヤーを PNG に描画</translation>
    </message>
    <message>
        <source>Inspects, edits, converts, draws and runs levels without a display.</source>
        <translation>画面なしでレベルの調査、編集、変換、描画、実行を行います。</translation>
    </message>
    <message>
        <source>Print the result as one JSON value</source>
        <translation>結果を1つの JSON 値として出力</translation>
    </message>
    <message>
        <source>Run a level&apos;s characters</source>
        <translation>レベルのキャラクターを動かす</translation>
    </message>
    <message>
        <source>How long to run, at 60 a second</source>
        <translation>実行する長さ (60 で1秒)</translation>
    </message>
    <message>
        <source>The most threads to use; the result is the same</source>
        <translation>使用する最大スレッド数 (結果は同じ)</translation>
    </message>
    <message>
        <source>Write where each character is</source>
        <translation>各キャラクターの位置を書き出す</translation>
    </message>
    <message>
        <source>Trace only every Kth tick</source>
        <translation>K ティックごとにのみトレース</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>Tick %1 of %2</source>
        <translation>ティック %1 / %2</translation>
    </message>
    <message>
        <source>For each line &quot;x1 y1 x2 y2&quot; on standard input, print the length of the shortest walk</source>
        <translation>標準入力の各行「x1 y1 x2 y2」について、最短経路の長さを出力</translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default the recording&apos;s, or 1</source>
        <translation>乱数のシード (既定は記録のシード、または 1)</translation>
    </message>
    <message>
        <source>A recorded run to play</source>
        <translation>再生するプレイ記録</translation>
    </message>
    <message>
        <source>each line must be four whole numbers: x1 y1 x2 y2</source>
        <translation>各行は4つの整数にしてください: x1 y1 x2 y2</translation>
    </message>
    <message>
        <source>spawning stopped at the limit of 10,000</source>
        <translation>上限の 10,000 に達したためスポーンを停止しました</translation>
    </message>
    <message numerus="yes">
        <source>%n actor(s) at tick %1, %2; hash %3</source>
        <translation>
            <numerusform>ティック %1 でアクター %n 体、%2、ハッシュ %3</numerusform>
        </translation>
    </message>
    <message>
        <source>this level uses &quot;%1&quot;, whose tiles get new ids; pass --others update or --others leave</source>
        <translation>このレベルが使う「%1」のタイル ID が変わります。--others update か --others leave を指定してください</translation>
    </message>
    <message>
        <source>What to do about other levels when a tileset&apos;s layout changes</source>
        <translation>タイルセットの配置が変わったときの他のレベルの扱い</translation>
    </message>
    <message>
        <source>Run an edit script or a macro, all or nothing</source>
        <translation>編集スクリプトかマクロを実行 (失敗時は何も変更しない)</translation>
    </message>
    <message>
        <source>The ids of the selected objects, as 7,8</source>
        <translation>選択するオブジェクトの ID (例: 7,8)</translation>
    </message>
    <message>
        <source>The selected cells, as x,y,width,height</source>
        <translation>選択するセル (x,y,幅,高さ)</translation>
    </message>
    <message>
        <source>The current layer&apos;s name or id; by default the top one</source>
        <translation>現在のレイヤーの名前か ID (既定は最上位)</translation>
    </message>
    <message>
        <source>The cell under the cursor, as x,y</source>
        <translation>カーソル位置のセル (x,y)</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>オブジェクト %1</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>レイヤー %1</translation>
    </message>
    <message>
        <source>Find what is wrong with levels</source>
        <translation>レベルの問題を探す</translation>
    </message>
    <message>
        <source>Search for a run that wins</source>
        <translation>勝利するプレイを探索</translation>
    </message>
    <message>
        <source>Write the winning run as a recording</source>
        <translation>勝利したプレイを記録として書き出す</translation>
    </message>
    <message>
        <source>How long to search; by default 30</source>
        <translation>探索する時間 (既定は 30)</translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default 1</source>
        <translation>乱数のシード (既定は 1)</translation>
    </message>
    <message>
        <source>Win without being seen</source>
        <translation>見つからずに勝利する</translation>
    </message>
    <message>
        <source>Run saved playtests</source>
        <translation>保存済みのプレイテストを実行</translation>
    </message>
    <message>
        <source>Use the seeds from 1 to this, and not the files&apos; own</source>
        <translation>ファイルのシードではなく、1 からこの値までのシードを使う</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML</source>
        <translation>結果を JUnit XML で書き出す</translation>
    </message>
    <message>
        <source>Write four heatmaps of each playtest to this folder</source>
        <translation>各プレイテストの4種のヒートマップをこのフォルダーに書き出す</translation>
    </message>
    <message>
        <source>write it as I/N, with I from 1 to N</source>
        <translation>I/N の形で指定してください (I は 1 から N)</translation>
    </message>
    <message>
        <source>Do only the Ith of N equal parts, as 2/4</source>
        <translation>N 等分したうちの I 番目だけを実行 (例: 2/4)</translation>
    </message>
    <message>
        <source>%1: %2 of %3 passed, %4 won</source>
        <translation>%1: %3 回中 %2 回合格、%4 回勝利</translation>
    </message>
    <message>
        <source>seed %1: %2</source>
        <translation>シード %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) done</source>
        <translation>
            <numerusform>%n 回のプレイが完了</numerusform>
        </translation>
    </message>
    <message>
        <source>the result would overwrite this file, which is of another kind</source>
        <translation>結果が種類の異なるこのファイルを上書きしてしまいます</translation>
    </message>
    <message>
        <source>the result would overwrite this picture, which the level uses</source>
        <translation>レベルが使用しているこの画像が結果で上書きされてしまいます</translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation>出力を書き込めません</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The clipboard holds no tiles or objects.</source>
        <translation>クリップボードにタイルもオブジェクトもありません。</translation>
    </message>
    <message>
        <source>There is nothing in the selection on the chosen layers.</source>
        <translation>選んだレイヤーの選択範囲には何もありません。</translation>
    </message>
    <message>
        <source>Select some states first.</source>
        <translation>先に状態を選択してください。</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>クリップボードを読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>there is no object with the id %1</source>
        <translation>ID %1 のオブジェクトはありません</translation>
    </message>
    <message>
        <source>there is no layer with the id %1</source>
        <translation>ID %1 のレイヤーはありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile layer</source>
        <translation>「%1」はタイルレイヤーではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an object layer</source>
        <translation>「%1」はオブジェクトレイヤーではありません</translation>
    </message>
    <message>
        <source>text cannot contain control characters</source>
        <translation>テキストに制御文字は使えません</translation>
    </message>
    <message>
        <source>the level has no ids left</source>
        <translation>レベルに使える ID が残っていません</translation>
    </message>
    <message>
        <source>that is too far to move</source>
        <translation>移動距離が大きすぎます</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>オブジェクトを配置</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 を配置</translation>
    </message>
    <message>
        <source>nothing in the level refers to &quot;%1&quot;</source>
        <translation>レベル内に「%1」を参照するものはありません</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>the cell %1, %2 is outside the layer &quot;%3&quot;</source>
        <translation>セル %1, %2 はレイヤー「%3」の範囲外です</translation>
    </message>
    <message>
        <source>Erase Tiles</source>
        <translation>タイルを消去</translation>
    </message>
    <message>
        <source>Paint Tiles</source>
        <translation>タイルを描画</translation>
    </message>
    <message>
        <source>Fill Area</source>
        <translation>範囲を塗りつぶし</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field that can be set</source>
        <translation>「%1」は設定できるフィールドではありません</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 を表示</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 を非表示</translation>
    </message>
    <message>
        <source>a property needs a name</source>
        <translation>プロパティには名前が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a component</source>
        <translation>「%1」はコンポーネントではありません</translation>
    </message>
    <message>
        <source>the level has no such tileset</source>
        <translation>レベルにそのタイルセットはありません</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is missing</source>
        <translation>タイルセット「%1」が見つかりません</translation>
    </message>
    <message>
        <source>that would be more cells than the limit of 268 million</source>
        <translation>セル数が上限の2億6800万を超えてしまいます</translation>
    </message>
    <message numerus="yes">
        <source>%n Layer(s)</source>
        <translation>
            <numerusform>%n 個のレイヤー</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ in offset or size, so their tiles do not line up</source>
        <translation>「%1」と「%2」はオフセットかサイズが異なるため、タイルの位置が合いません</translation>
    </message>
    <message>
        <source>Add Layer %1</source>
        <translation>レイヤー %1 を追加</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 を複製</translation>
    </message>
    <message>
        <source>merging takes a tile or object layer with one of its kind right below it</source>
        <translation>結合できるのは、すぐ下に同種のレイヤーがあるタイルレイヤーかオブジェクトレイヤーです</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <translation>%1 を %2 に結合</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 を移動</translation>
    </message>
    <message>
        <source>only a group can hold layers</source>
        <translation>レイヤーを入れられるのはグループだけです</translation>
    </message>
    <message>
        <source>a group cannot go inside itself</source>
        <translation>グループをそれ自身の中には入れられません</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 をグループ化</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a group</source>
        <translation>「%1」はグループではありません</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>%1 のグループを解除</translation>
    </message>
    <message>
        <source>a level needs at least one cell</source>
        <translation>レベルには1つ以上のセルが必要です</translation>
    </message>
    <message>
        <source>Resize Level to %1 × %2</source>
        <translation>レベルのサイズを %1 × %2 に変更</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 を再読み込み</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>%1 を上へ</translation>
    </message>
    <message>
        <source>Lower %1</source>
        <translation>%1 を下へ</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 を %2 へ移動</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 を貼り付け</translation>
    </message>
    <message>
        <source>Paste Area</source>
        <translation>範囲を貼り付け</translation>
    </message>
    <message>
        <source>a prefab&apos;s tileset needs a file of its own; use Move Tileset to Its Own File first</source>
        <translation>プレハブのタイルセットには専用のファイルが必要です。先に「タイルセットを別ファイルに移動」を実行してください</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; is missing</source>
        <translation>プレハブ「%1」が見つかりません</translation>
    </message>
    <message>
        <source>Make Prefab %1</source>
        <translation>プレハブ %1 を作成</translation>
    </message>
    <message>
        <source>%1 has no prefab</source>
        <translation>%1 にはプレハブがありません</translation>
    </message>
    <message>
        <source>a link belongs to one level, so a prefab cannot hold it</source>
        <translation>リンクは1つのレベルに属するため、プレハブには含められません</translation>
    </message>
    <message>
        <source>Apply %1 to Its Prefab</source>
        <translation>%1 をプレハブに適用</translation>
    </message>
    <message>
        <source>Reset %1 to the Prefab</source>
        <translation>%1 をプレハブの内容に戻す</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>%1 を切り離す</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1 を反転</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>%1 を回転</translation>
    </message>
    <message>
        <source>a size must stay above 0</source>
        <translation>サイズは 0 より大きくしてください</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>%1 のサイズを変更</translation>
    </message>
    <message>
        <source>a polygon needs three points, and a polyline two</source>
        <translation>ポリゴンには3つ、ポリラインには2つの頂点が必要です</translation>
    </message>
    <message>
        <source>a tile or a text has no points</source>
        <translation>タイルやテキストに頂点はありません</translation>
    </message>
    <message>
        <source>Reshape %1</source>
        <translation>%1 を変形</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1 を整列</translation>
    </message>
    <message>
        <source>it takes three objects or more to space them evenly</source>
        <translation>等間隔に並べるには3つ以上のオブジェクトが必要です</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>%1 を等間隔に配置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such terrain</source>
        <translation>「%1」にその地形はありません</translation>
    </message>
    <message>
        <source>no tile is all &quot;%1&quot;, so it cannot fill whole cells</source>
        <translation>全面が「%1」のタイルがないため、セル全体を塗れません</translation>
    </message>
    <message>
        <source>Erase Terrain</source>
        <translation>地形を消去</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>地形を描画</translation>
    </message>
    <message>
        <source>Copy Area</source>
        <translation>範囲をコピー</translation>
    </message>
    <message>
        <source>Move Area</source>
        <translation>範囲を移動</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n Tile(s)</source>
        <translation>
            <numerusform>%n 個のタイルを置換</numerusform>
        </translation>
    </message>
    <message>
        <source>no whole tile fits on the picture with that size, margin and spacing</source>
        <translation>そのサイズ、余白、間隔では画像にタイルが1つも収まりません</translation>
    </message>
    <message>
        <source>Add Tileset %1</source>
        <translation>タイルセット %1 を追加</translation>
    </message>
    <message>
        <source>a terrain set may have %1 terrains, and needs eight marks that name them on each of its tiles</source>
        <translation>地形セットの地形は %1 個までで、各タイルに地形を示す8つのマークが必要です</translation>
    </message>
    <message>
        <source>the level already uses &quot;%1&quot;</source>
        <translation>レベルはすでに「%1」を使っています</translation>
    </message>
    <message>
        <source>a tileset needs a picture</source>
        <translation>タイルセットには画像が必要です</translation>
    </message>
    <message>
        <source>pictures, with their sizes, can be added only to a collection</source>
        <translation>画像 (とそのサイズ) はコレクションにのみ追加できます</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Tile(s)</source>
        <translation>
            <numerusform>%n 個のタイルを追加</numerusform>
        </translation>
    </message>
    <message>
        <source>the level uses tiles of &quot;%1&quot;; erase or replace them first</source>
        <translation>レベルは「%1」のタイルを使っています。先に消去か置換をしてください</translation>
    </message>
    <message>
        <source>Remove Tileset %1</source>
        <translation>タイルセット %1 を削除</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a file of its own</source>
        <translation>「%1」にはすでに専用のファイルがあります</translation>
    </message>
    <message>
        <source>Move Tileset to %1</source>
        <translation>タイルセットを %1 へ移動</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a collection, and has no sheet</source>
        <translation>「%1」はコレクションのため、シートがありません</translation>
    </message>
    <message>
        <source>Fit %1 to Its Picture</source>
        <translation>%1 を画像に合わせる</translation>
    </message>
    <message>
        <source>%1: collision shapes</source>
        <translation>%1: 当たり判定</translation>
    </message>
    <message>
        <source>a frame needs a tile of the same tileset, and a time from 0 up</source>
        <translation>フレームには同じタイルセットのタイルと 0 以上の時間が必要です</translation>
    </message>
    <message>
        <source>%1: animation</source>
        <translation>%1: アニメーション</translation>
    </message>
    <message>
        <source>Remove Terrain Set %1</source>
        <translation>地形セット %1 を削除</translation>
    </message>
    <message>
        <source>Add Terrain Set %1</source>
        <translation>地形セット %1 を追加</translation>
    </message>
    <message>
        <source>Change Terrain Set %1</source>
        <translation>地形セット %1 を変更</translation>
    </message>
    <message>
        <source>the level has no room for more tiles</source>
        <translation>レベルにこれ以上タイルを追加できません</translation>
    </message>
    <message>
        <source>tiles of &quot;%1&quot; that are in use would no longer be on its sheet</source>
        <translation>使用中の「%1」のタイルがシートから外れてしまいます</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 を %3 に</translation>
    </message>
    <message>
        <source>%1: %2 %3 to %4</source>
        <translation>%1: %2 を %3 から %4 に</translation>
    </message>
    <message>
        <source>%1: add %2</source>
        <translation>%1: %2 を追加</translation>
    </message>
    <message>
        <source>a path needs a property and one of its members</source>
        <translation>パスにはプロパティとそのメンバーが必要です</translation>
    </message>
    <message>
        <source>there is no class or list with the member %1</source>
        <translation>メンバー %1 を持つクラスやリストはありません</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 をロック</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 のロックを解除</translation>
    </message>
    <message>
        <source>%1: remove %2</source>
        <translation>%1: %2 を削除</translation>
    </message>
    <message>
        <source>a behaviour needs an object to run it</source>
        <translation>ビヘイビアには実行するオブジェクトが必要です</translation>
    </message>
    <message>
        <source>New Behaviour %1</source>
        <translation>新規ビヘイビア %1</translation>
    </message>
    <message>
        <source>%1 has no behaviour</source>
        <translation>%1 にはビヘイビアがありません</translation>
    </message>
    <message>
        <source>Make Behaviour %1 Unique</source>
        <translation>ビヘイビア %1 を個別化</translation>
    </message>
    <message>
        <source>Set Parameter %1</source>
        <translation>パラメーター %1 を設定</translation>
    </message>
    <message>
        <source>Set Variable %1</source>
        <translation>変数 %1 を設定</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not declared</source>
        <translation>「%1」は宣言されていません</translation>
    </message>
    <message>
        <source>there is no state &quot;%1&quot;</source>
        <translation>状態「%1」はありません</translation>
    </message>
    <message>
        <source>it needs a name</source>
        <translation>名前が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ in being solid, so merging would change the walls</source>
        <translation>「%1」と「%2」は通行不可の設定が異なるため、結合すると壁が変わってしまいます</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>状態 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n State(s)</source>
        <translation>
            <numerusform>%n 個の状態</numerusform>
        </translation>
    </message>
    <message>
        <source>Any State</source>
        <translation>任意の状態</translation>
    </message>
    <message>
        <source>%1 has no transition at position %2</source>
        <translation>%1 の位置 %2 に遷移はありません</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>%1: colour</source>
        <translation>%1: 色</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>%1 から開始</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 の名前を %2 に変更</translation>
    </message>
    <message>
        <source>each state needs one place</source>
        <translation>各状態に位置が1つずつ必要です</translation>
    </message>
    <message>
        <source>Move States</source>
        <translation>状態を移動</translation>
    </message>
    <message>
        <source>a state cannot go inside itself</source>
        <translation>状態をそれ自身の中には入れられません</translation>
    </message>
    <message>
        <source>Unnest %1</source>
        <translation>%1 の入れ子を解除</translation>
    </message>
    <message>
        <source>Nest %1 in %2</source>
        <translation>%1 を %2 に入れる</translation>
    </message>
    <message>
        <source>%1: no longer %2</source>
        <translation>%1: 「%2」を削除</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add Transition from %1 to %2</source>
        <translation>%1 から %2 への遷移を追加</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 から %2 へ: %3</translation>
    </message>
    <message>
        <source>tried as number %1</source>
        <translation>%1 番目に判定</translation>
    </message>
    <message>
        <source>Delete Transition from %1 to %2</source>
        <translation>%1 から %2 への遷移を削除</translation>
    </message>
    <message>
        <source>the stroke would put down more tiles than the limit of 16 million</source>
        <translation>このストロークで置くタイルが上限の1600万を超えてしまいます</translation>
    </message>
    <message>
        <source>several states are called &quot;%1&quot;; rename one of them first</source>
        <translation>「%1」という名前の状態が複数あります。先にどれかの名前を変更してください</translation>
    </message>
    <message numerus="yes">
        <source>Reload %n File(s)</source>
        <translation>
            <numerusform>%n 個のファイルを再読み込み</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep Own %1</source>
        <translation>自分の %1 を保持</translation>
    </message>
    <message>
        <source>Macro %1</source>
        <translation>マクロ %1</translation>
    </message>
    <message>
        <source>the level cannot be edited while its history plays</source>
        <translation>履歴の再生中はレベルを編集できません</translation>
    </message>
    <message>
        <source>another edit is still under way</source>
        <translation>別の編集がまだ進行中です</translation>
    </message>
</context>
<context>
    <name>Components</name>
    <message>
        <source>The behaviour file to run</source>
        <translation>実行するビヘイビアファイル</translation>
    </message>
    <message>
        <source>%1 must be one of: %2</source>
        <translation>%1 は次のいずれかにしてください: %2</translation>
    </message>
    <message>
        <source>%1 must have the type %2</source>
        <translation>%1 は %2 型にしてください</translation>
    </message>
    <message>
        <source>tiles/s</source>
        <translation>タイル/秒</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>Runs a behaviour, which is a state machine.</source>
        <translation>ビヘイビア (ステートマシン) を実行します。</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>ビヘイビア</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>The id of the object that marks home; 0 for where it starts</source>
        <translation>ホームを示すオブジェクトの ID。0 なら開始位置</translation>
    </message>
    <message>
        <source>%1 needs a %2</source>
        <translation>%1 には %2 が必要です</translation>
    </message>
    <message>
        <source>a Door cannot have a Mover</source>
        <translation>Door に Mover は付けられません</translation>
    </message>
    <message>
        <source>%1 needs a file</source>
        <translation>%1 にはファイルが必要です</translation>
    </message>
    <message>
        <source>Is solid until it opens. With no item and no signal, a touch opens it.</source>
        <translation>開くまでは通行不可です。アイテムもシグナルも指定しなければ、触れると開きます。</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>必要アイテム</translation>
    </message>
    <message>
        <source>Opens when touched by one who has this item</source>
        <translation>このアイテムを持つ者が触れると開く</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>シグナル</translation>
    </message>
    <message>
        <source>Opens when this signal reaches it</source>
        <translation>このシグナルが届くと開く</translation>
    </message>
    <message>
        <source>A player who touches it wins.</source>
        <translation>プレイヤーが触れると勝利です。</translation>
    </message>
    <message>
        <source>An item that the player must have, if any</source>
        <translation>プレイヤーが持っている必要のあるアイテム (任意)</translation>
    </message>
    <message>
        <source>Hurts a player who touches it. A player with no Health loses at once.</source>
        <translation>触れたプレイヤーにダメージを与えます。Health のないプレイヤーは即敗北です。</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>The health that a touch takes</source>
        <translation>接触で減る体力</translation>
    </message>
    <message>
        <source>Safe on top</source>
        <translation>上は安全</translation>
    </message>
    <message>
        <source>A platformer who lands on it bounces off unhurt</source>
        <translation>上に着地したプラットフォーマーは無傷で跳ね返る</translation>
    </message>
    <message>
        <source>Takes damage. At 0 a player loses, and anything else is removed.</source>
        <translation>ダメージを受けます。0 になるとプレイヤーは敗北し、それ以外は消滅します。</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>What it starts with</source>
        <translation>開始時の値</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>無敵時間</translation>
    </message>
    <message>
        <source>How long it cannot be hurt again</source>
        <translation>再びダメージを受けるまでの時間</translation>
    </message>
    <message>
        <source>Carries items, picks them up and opens doors, as a player does anyway.</source>
        <translation>プレイヤーと同じように、アイテムを持ち、拾い、ドアを開けます。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>What it starts with, between commas</source>
        <translation>開始時の持ち物 (カンマ区切り)</translation>
    </message>
    <message>
        <source>Moves, dashes and jumps. The object&apos;s box is its body.</source>
        <translation>移動、ダッシュ、ジャンプをします。オブジェクトの枠が体になります。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>A platformer falls and jumps. A flyer passes over walkers.</source>
        <translation>プラットフォーマーは落下とジャンプをします。飛行型は歩行型の上を通過します。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>How far a dash goes; 0 for no dash</source>
        <translation>ダッシュの距離。0 ならダッシュなし</translation>
    </message>
    <message>
        <source>Dash cooldown</source>
        <translation>ダッシュ間隔</translation>
    </message>
    <message>
        <source>The time from one dash to the next</source>
        <translation>次のダッシュまでの時間</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>ジャンプの高さ</translation>
    </message>
    <message>
        <source>Platformer: how high a full jump lifts the body</source>
        <translation>プラットフォーマー: 最大ジャンプで上がる高さ</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Platformer: how fast a fall gains speed</source>
        <translation>プラットフォーマー: 落下の加速の速さ</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Platformer: how fast it starts and stops</source>
        <translation>プラットフォーマー: 動き出しと停止の速さ</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>コヨーテタイム</translation>
    </message>
    <message>
        <source>Platformer: how long it can still jump after leaving a ledge</source>
        <translation>プラットフォーマー: 足場を離れた後もジャンプできる時間</translation>
    </message>
    <message>
        <source>Is taken by a player, or anyone with an Inventory, who touches it.</source>
        <translation>プレイヤーや Inventory を持つ者が触れると拾われます。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>What the taker then has</source>
        <translation>拾った者が手に入れるもの</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>回復量</translation>
    </message>
    <message>
        <source>The health that it gives back</source>
        <translation>回復する体力</translation>
    </message>
    <message>
        <source>Takes the keyboard, picks things up, and wins or loses.</source>
        <translation>キーボードで操作され、物を拾い、勝利または敗北します。</translation>
    </message>
    <message>
        <source>A line to patrol. Without a Brain, it just follows it.</source>
        <translation>巡回する線です。Brain がなければ、ただ線をたどります。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>The id of a polyline or polygon; 0 to stand at home</source>
        <translation>ポリラインかポリゴンの ID。0 ならホームで待機</translation>
    </message>
    <message>
        <source>By shape, a polygon loops and a polyline goes back and forth</source>
        <translation>形状に従う場合、ポリゴンは周回し、ポリラインは往復する</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>How long it stands at each point</source>
        <translation>各頂点で立ち止まる時間</translation>
    </message>
    <message>
        <source>A cone of view, which walls block.</source>
        <translation>扇形の視界です。壁で遮られます。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Where it looks at first: 0 is right and 90 is down</source>
        <translation>最初に向く方向: 0 は右、90 は下</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>How far it sees</source>
        <translation>見える距離</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>How wide it sees; 360 is all round</source>
        <translation>見える広さ。360 なら全方向</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Keeps looking that way, wherever it goes</source>
        <translation>どこへ移動してもその方向を向き続ける</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Whether it sees at the start</source>
        <translation>開始時に視界が有効かどうか</translation>
    </message>
    <message>
        <source>Makes instances of a prefab, by the clock or when its behaviour says so.</source>
        <translation>一定時間ごと、またはビヘイビアの指示でプレハブのインスタンスを生成します。</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>The template file to make instances of</source>
        <translation>インスタンスの元になるテンプレートファイル</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The time between two; 0 to leave it to the behaviour</source>
        <translation>生成の間隔。0 ならビヘイビアに任せる</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>How many of its own may be there at once</source>
        <translation>生成したものが同時に存在できる数</translation>
    </message>
    <message>
        <source>Shows other tiles while it walks or is in a state. Animated tiles play.</source>
        <translation>歩行中や特定の状態で別のタイルを表示します。アニメーションタイルは再生されます。</translation>
    </message>
    <message>
        <source>A tileset&apos;s name and a tile&apos;s id, as in Characters:4</source>
        <translation>タイルセット名とタイル ID (例: Characters:4)</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Walking right</source>
        <translation>右へ歩行</translation>
    </message>
    <message>
        <source>Walking left</source>
        <translation>左へ歩行</translation>
    </message>
    <message>
        <source>Without it, the other tiles are mirrored</source>
        <translation>未指定なら他のタイルを左右反転する</translation>
    </message>
    <message>
        <source>Walking up</source>
        <translation>上へ歩行</translation>
    </message>
    <message>
        <source>Walking down</source>
        <translation>下へ歩行</translation>
    </message>
    <message>
        <source>Sends a signal when a player steps on it, or someone uses it.</source>
        <translation>プレイヤーが踏むか、誰かが使うとシグナルを送ります。</translation>
    </message>
    <message>
        <source>The signals win and lose end the run</source>
        <translation>シグナル win と lose はプレイを終了させる</translation>
    </message>
    <message>
        <source>On</source>
        <translation>作動条件</translation>
    </message>
    <message>
        <source>Interacting works from up to a tile away</source>
        <translation>1タイル離れた所からでも調べられる</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far the signal carries; 0 for everywhere</source>
        <translation>シグナルが届く距離。0 なら全域</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>1回のみ</translation>
    </message>
    <message>
        <source>Works only the first time</source>
        <translation>最初の1回だけ作動する</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>tiles/s²</source>
        <translation>タイル/秒²</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Hurts the other side: players, or all who are not. On a Pickup, it arms whoever takes it.</source>
        <translation>相手側 (プレイヤー、またはプレイヤー以外の全員) にダメージを与えます。Pickup に付けると、拾った者の武器になります。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Attack swings a melee weapon, and shoot fires a projectile</source>
        <translation>攻撃は近接武器を振り、射撃は弾を撃つ</translation>
    </message>
    <message>
        <source>The health that a hit takes</source>
        <translation>命中で減る体力</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Melee: how far from the body it hits</source>
        <translation>近接: 体から届く距離</translation>
    </message>
    <message>
        <source>Projectile: how far it flies</source>
        <translation>弾: 飛ぶ距離</translation>
    </message>
    <message>
        <source>Projectile: how fast it flies</source>
        <translation>弾: 飛ぶ速さ</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>クールダウン</translation>
    </message>
    <message>
        <source>The time until the next attack</source>
        <translation>次の攻撃までの時間</translation>
    </message>
    <message>
        <source>Special damage</source>
        <translation>特殊ダメージ</translation>
    </message>
    <message>
        <source>Of the second attack: a swing all round, or three shots in a fan</source>
        <translation>第2の攻撃 (全方向への一振り、または扇状の3発) のダメージ</translation>
    </message>
    <message>
        <source>Special cooldown</source>
        <translation>特殊クールダウン</translation>
    </message>
    <message>
        <source>The time until the next attack, after the second one</source>
        <translation>第2の攻撃の後、次の攻撃までの時間</translation>
    </message>
</context>
<context>
    <name>DialogPrompts</name>
    <message>
        <source>Open Level</source>
        <translation>レベルを開く</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml);;All files (*)</source>
        <translation>Tiled マップ (*.tmx *.tmj *.json *.xml);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Save Level As</source>
        <translation>レベルに名前を付けて保存</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml)</source>
        <translation>Tiled マップ (*.tmx *.tmj *.json *.xml)</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>保存しないと変更は失われます。</translation>
    </message>
    <message>
        <source>Saving would overwrite changes that were made outside this tab:</source>
        <translation>保存すると、このタブの外で行われた変更が上書きされます:</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>This format leaves some things out. Save all the same?</source>
        <translation>この形式では一部の内容が失われます。それでも保存しますか?</translation>
    </message>
    <message>
        <source>These cannot be updated:</source>
        <translation>次のものは更新できません:</translation>
    </message>
    <message>
        <source>Leave Them</source>
        <translation>そのままにする</translation>
    </message>
    <message>
        <source>Update Them</source>
        <translation>更新する</translation>
    </message>
    <message>
        <source>A tileset has a new layout or name. Update the other levels that use it, so that they keep their pictures?</source>
        <translation>タイルセットの配置か名前が変わりました。見た目が保たれるよう、これを使う他のレベルも更新しますか?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Clear the history of %1?</source>
        <translation>%1 の履歴をクリアしますか?</translation>
    </message>
    <message>
        <source>The level stays as it is, and none of its steps can be undone any more.</source>
        <translation>レベルは今のままですが、これまでの操作は元に戻せなくなります。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Delete the macro %1?</source>
        <translation>マクロ %1 を削除しますか？</translation>
    </message>
    <message>
        <source>That cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>Differences</name>
    <message>
        <source>transition %1</source>
        <translation>遷移 %1</translation>
    </message>
    <message>
        <source>to %1 if %2</source>
        <translation>%2 なら %1 へ</translation>
    </message>
    <message>
        <source>starts in</source>
        <translation>開始状態</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>starts at gid %1</source>
        <translation>gid %1 から開始</translation>
    </message>
    <message>
        <source>Tileset %1</source>
        <translation>タイルセット %1</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>ビヘイビア</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>レイヤー %1</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>オブジェクト %1</translation>
    </message>
    <message>
        <source>Data of tile %1</source>
        <translation>タイル %1 のデータ</translation>
    </message>
    <message>
        <source>other shapes, pictures or terrains</source>
        <translation>形状、画像、地形のいずれかが異なる</translation>
    </message>
    <message>
        <source>is there</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>nothing at %1, %2</source>
        <translation>%1, %2 は空</translation>
    </message>
    <message>
        <source>tile %3 at %1, %2</source>
        <translation>%1, %2 にタイル %3</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cell(s)</source>
        <translation>
            <numerusform>%1: %n セル</numerusform>
        </translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>DifferencesDialog</name>
    <message>
        <source>Differences in %1</source>
        <translation>%1 の差分</translation>
    </message>
    <message>
        <source>What</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>編集中</translation>
    </message>
    <message>
        <source>On the disk</source>
        <translation>ディスク上</translation>
    </message>
    <message>
        <source>They differ only in order, spelling or what Rehearsal does not edit.</source>
        <translation>違いは順序、表記、または Rehearsal が編集しない部分だけです。</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>最初の %1 件のみ表示しています。</translation>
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
        <translation>プレイ記録を保存</translation>
    </message>
    <message>
        <source>Runs (*.run.json)</source>
        <translation>プレイ記録 (*.run.json)</translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation>プレイ記録は保存されませんでした。</translation>
    </message>
    <message>
        <source>Open Run</source>
        <translation>プレイ記録を開く</translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation>プレイ記録 (*.json)</translation>
    </message>
    <message>
        <source>The run cannot be opened.</source>
        <translation>プレイ記録を開けません。</translation>
    </message>
    <message>
        <source>Export as Image</source>
        <translation>画像としてエクスポート</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>Drawing %1…</source>
        <translation>%1 を描画しています…</translation>
    </message>
    <message>
        <source>The image was not saved.</source>
        <translation>画像は保存されませんでした。</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>%1 must be between %2 and %3</source>
        <translation>%1 は %2 から %3 の範囲にしてください</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色合い</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>オフセット X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>オフセット Y</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>視差 X</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>視差 Y</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>ブレンドモード</translation>
    </message>
    <message>
        <source>Repeat X</source>
        <translation>繰り返し X</translation>
    </message>
    <message>
        <source>Repeat Y</source>
        <translation>繰り返し Y</translation>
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
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>描画順</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>タイルの幅</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>タイルの高さ</translation>
    </message>
    <message>
        <source>Parallax origin X</source>
        <translation>視差の原点 X</translation>
    </message>
    <message>
        <source>Parallax origin Y</source>
        <translation>視差の原点 Y</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>折り返し</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>太字</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>下線</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>取り消し線</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>横の配置</translation>
    </message>
    <message>
        <source>Vertical alignment</source>
        <translation>縦の配置</translation>
    </message>
    <message>
        <source>Object anchor</source>
        <translation>オブジェクトの基準点</translation>
    </message>
    <message>
        <source>Drawn size</source>
        <translation>描画サイズ</translation>
    </message>
    <message>
        <source>Fill mode</source>
        <translation>塗りモード</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Terrain may flip across</source>
        <translation>地形の左右反転を許可</translation>
    </message>
    <message>
        <source>Terrain may flip over</source>
        <translation>地形の上下反転を許可</translation>
    </message>
    <message>
        <source>Terrain may rotate</source>
        <translation>地形の回転を許可</translation>
    </message>
    <message>
        <source>Prefer plain tiles</source>
        <translation>変形なしのタイルを優先</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>ファイルに書き込めません: %1</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>ファイルが存在しません</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>これはファイルではなく、フォルダーかデバイスです</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation>ファイルが上限の 1 GiB を超えています</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>ファイルを読み込めません: %1</translation>
    </message>
    <message>
        <source>the folder cannot be written to</source>
        <translation>フォルダーに書き込めません</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>&quot;%1&quot; is not a tile number</source>
        <translation>「%1」はタイル番号ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour; write it as #rrggbb</source>
        <translation>「%1」は色ではありません。#rrggbb の形で書いてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type that a parameter can have</source>
        <translation>「%1」はパラメーターに使える型ではありません</translation>
    </message>
    <message>
        <source>the default of &quot;%1&quot; is not a valid %2</source>
        <translation>「%1」の既定値は有効な %2 ではありません</translation>
    </message>
    <message>
        <source>the file has version %1, and this Rehearsal reads up to version %2</source>
        <translation>ファイルのバージョンは %1 ですが、この Rehearsal が読めるのはバージョン %2 までです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version</source>
        <translation>「%1」はバージョンではありません</translation>
    </message>
    <message>
        <source>%1 has no effect</source>
        <translation>%1 は効果がありません</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>a tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>a template</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>this is %1, not %2</source>
        <translation>これは%2ではなく%1です</translation>
    </message>
    <message>
        <source>the template &quot;%1&quot; is part of a cycle: it uses itself</source>
        <translation>テンプレート「%1」が循環しています: 自身を使用しています</translation>
    </message>
    <message>
        <source>templates use each other more than %1 deep, or in a cycle</source>
        <translation>テンプレートの参照が %1 段を超えているか、循環しています</translation>
    </message>
    <message>
        <source>the name must end in .tmx, .tmj, .tsx, .tsj, .tx, .tj, .xml or .json</source>
        <translation>名前の末尾は .tmx、.tmj、.tsx、.tsj、.tx、.tj、.xml、.json のいずれかにしてください</translation>
    </message>
    <message>
        <source>this is neither XML nor a JSON object</source>
        <translation>XML でも JSON オブジェクトでもありません</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>a string is not closed on its line</source>
        <translation>文字列が行内で閉じられていません</translation>
    </message>
    <message>
        <source>there is more after the end of the document</source>
        <translation>ドキュメントの終わりの後に余分な内容があります</translation>
    </message>
    <message>
        <source>an object in braces is expected here</source>
        <translation>ここには波括弧で囲んだオブジェクトが必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>「%1」が2回指定されています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a single value</source>
        <translation>「%1」は単一の値にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>「%1」がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>「%1」はリストにしてください</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>このファイルを読み込むにはメモリが足りません</translation>
    </message>
    <message>
        <source>the unknown attribute &quot;%1&quot;</source>
        <translation>不明な属性「%1」</translation>
    </message>
    <message>
        <source>the unknown element &lt;%1&gt;</source>
        <translation>不明な要素 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>text between elements</source>
        <translation>要素間のテキスト</translation>
    </message>
    <message>
        <source>the unknown key &quot;%1&quot;</source>
        <translation>不明なキー「%1」</translation>
    </message>
    <message>
        <source>the text encoding &quot;%1&quot; is not known</source>
        <translation>文字コード「%1」は不明です</translation>
    </message>
    <message>
        <source>the text is not valid %1; save the file as UTF-8</source>
        <translation>テキストが有効な %1 ではありません。ファイルを UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut off</source>
        <translation>ファイルが途中で終わっています。末尾が欠けている可能性があります</translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of %1</source>
        <translation>入れ子の深さが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>there are more objects than the limit of 5 million</source>
        <translation>オブジェクト数が上限の500万を超えています</translation>
    </message>
    <message>
        <source>the XML is not well formed: %1</source>
        <translation>XML の形式が正しくありません: %1</translation>
    </message>
    <message>
        <source>entity declarations are not supported</source>
        <translation>エンティティ宣言には対応していません</translation>
    </message>
    <message>
        <source>control characters in text</source>
        <translation>テキスト内の制御文字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known value of &quot;%2&quot;</source>
        <translation>「%1」は「%2」の既知の値ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be a whole number, and is rounded</source>
        <translation>「%1」は整数であるべきなので、丸められます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not &quot;%2&quot;</source>
        <translation>「%1」は「%2」ではなく true か false にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;</source>
        <translation>「%1」は「%2」ではなく数値にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of whole numbers</source>
        <translation>「%1」は整数のリストにしてください</translation>
    </message>
    <message>
        <source>embedded images</source>
        <translation>埋め込み画像</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of layer</source>
        <translation>「%1」は不明なレイヤーの種類です</translation>
    </message>
    <message>
        <source>the layers have more cells than the limit of 268 million</source>
        <translation>レイヤーのセル数が上限の2億6800万を超えています</translation>
    </message>
    <message>
        <source>the map has more cells than the limit of 268 million</source>
        <translation>マップのセル数が上限の2億6800万を超えています</translation>
    </message>
    <message>
        <source>the map does not give &quot;tilewidth&quot; and &quot;tileheight&quot;</source>
        <translation>マップに &quot;tilewidth&quot; と &quot;tileheight&quot; がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point; write it as x,y</source>
        <translation>「%1」は座標ではありません。x,y の形で書いてください</translation>
    </message>
    <message>
        <source>the data is not valid base64</source>
        <translation>データが有効な base64 ではありません</translation>
    </message>
    <message>
        <source>the compressed tile data is damaged</source>
        <translation>圧縮されたタイルデータが破損しています</translation>
    </message>
    <message>
        <source>the tile data has fewer than the %1 cells that its size calls for</source>
        <translation>タイルデータが、サイズに必要な %1 セルより少なくなっています</translation>
    </message>
    <message>
        <source>the tile data has more than the %1 cells that its size calls for</source>
        <translation>タイルデータが、サイズに必要な %1 セルより多くなっています</translation>
    </message>
    <message>
        <source>the value of the property &quot;%1&quot; is not a valid %2</source>
        <translation>プロパティ「%1」の値は有効な %2 ではありません</translation>
    </message>
    <message>
        <source>the type of the class member &quot;%1&quot;, which no project file declares</source>
        <translation>どのプロジェクトファイルにも宣言のないクラスメンバー「%1」の型</translation>
    </message>
    <message>
        <source>the exact type of the class member &quot;%1&quot;, which no project file declares</source>
        <translation>どのプロジェクトファイルにも宣言のないクラスメンバー「%1」の正確な型</translation>
    </message>
    <message>
        <source>the tile data is stored as &quot;%1&quot;, which is not supported</source>
        <translation>タイルデータが未対応の形式「%1」で保存されています</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a list of numbers, unless &quot;encoding&quot; is base64</source>
        <translation>&quot;encoding&quot; が base64 でない場合、&quot;data&quot; は数値のリストにしてください</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a string, since &quot;encoding&quot; is base64</source>
        <translation>&quot;encoding&quot; が base64 なので、&quot;data&quot; は文字列にしてください</translation>
    </message>
    <message>
        <source>the encoding with one &lt;tile&gt; a cell, which becomes a list of numbers</source>
        <translation>セルごとに &lt;tile&gt; を1つ使うエンコード (数値のリストになります)</translation>
    </message>
    <message>
        <source>this is not a Tiled map, tileset or template</source>
        <translation>Tiled のマップ、タイルセット、テンプレートのいずれでもありません</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>%1 では保持できません: %2</translation>
    </message>
    <message>
        <source>the JSON is not well formed: look for a bad value, or a comma or bracket too many or too few</source>
        <translation>JSON の形式が正しくありません: 不正な値や、カンマ・括弧の過不足がないか確認してください</translation>
    </message>
    <message>
        <source>this is another kind of file: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>別の種類のファイルです: &quot;format&quot; は &quot;%1&quot; である必要があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and is ignored</source>
        <translation>「%1」は %2 のため無視されます</translation>
    </message>
    <message>
        <source>an object can have only one shape, so &quot;%1&quot; is ignored</source>
        <translation>オブジェクトの形状は1つだけなので、「%1」は無視されます</translation>
    </message>
    <message>
        <source>a state needs a name</source>
        <translation>状態には名前が必要です</translation>
    </message>
    <message>
        <source>the file cannot have this: %1</source>
        <translation>ファイルにこれは含められません: %1</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Any state</source>
        <translation>任意の状態</translation>
    </message>
    <message>
        <source>and</source>
        <translation>かつ</translation>
    </message>
    <message>
        <source>or</source>
        <translation>または</translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation>条件を削除</translation>
    </message>
    <message>
        <source>Every tick</source>
        <translation>毎ティック</translation>
    </message>
    <message>
        <source>Transitions from any state</source>
        <translation>任意の状態からの遷移</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>遷移</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>遷移を追加</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Transition %1 from any state</source>
        <translation>任意の状態からの遷移 %1</translation>
    </message>
    <message>
        <source>Transition %1 from %2</source>
        <translation>%2 からの遷移 %1</translation>
    </message>
    <message>
        <source>Delete the transition</source>
        <translation>遷移を削除</translation>
    </message>
    <message>
        <source>to</source>
        <translation>遷移先</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前へ移動</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>後ろへ移動</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Start in this state</source>
        <translation>この状態から開始</translation>
    </message>
    <message>
        <source>Start %1 in this state</source>
        <translation>%1 をこの状態から開始</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>アクションを追加</translation>
    </message>
    <message>
        <source>Remove the action</source>
        <translation>アクションを削除</translation>
    </message>
    <message>
        <source>type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>add one named</source>
        <translation>追加する名前</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>nothing leads to this state</source>
        <translation>この状態への遷移がありません</translation>
    </message>
    <message>
        <source>There are no states on the clipboard.</source>
        <translation>クリップボードに状態がありません。</translation>
    </message>
    <message>
        <source>%1 is missing from %2</source>
        <translation>%2 に %1 がありません</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>%1 の中へ</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>%1 の外へ</translation>
    </message>
    <message>
        <source>To a new state</source>
        <translation>新しい状態へ</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 went to %3 at %4 s: %5</source>
        <translation>%1 は %4 秒に %3 へ遷移: %5</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3 at %4 s: %5</source>
        <translation>%1 は %4 秒に %2 から %3 へ遷移: %5</translation>
    </message>
    <message>
        <source>On entry</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>On exit</source>
        <translation>終了時</translation>
    </message>
    <message>
        <source>on entry, %1</source>
        <translation>開始時に %1</translation>
    </message>
    <message>
        <source>on exit, %1</source>
        <translation>終了時に %1</translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>the map has no area to draw</source>
        <translation>マップに描画する領域がありません</translation>
    </message>
    <message>
        <source>the picture would have more than the limit of 536 million pixels</source>
        <translation>画像が上限の5億3600万ピクセルを超えてしまいます</translation>
    </message>
    <message>
        <source>the image cannot be read: %1</source>
        <translation>画像を読み込めません: %1</translation>
    </message>
    <message>
        <source>the image is larger than the limit of 16,384 pixels a side</source>
        <translation>画像が上限の1辺 16,384 ピクセルを超えています</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>&quot;%1&quot; is not a valid %2</source>
        <translation>「%1」は有効な %2 ではありません</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 項目</numerusform>
        </translation>
    </message>
    <message>
        <source>missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; could mark decimals or thousands; use a point, or leave it out</source>
        <translation>「%1」のカンマは小数点にも桁区切りにも読めます。ピリオドを使うか、カンマを省いてください</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>its history is damaged</source>
        <translation>履歴が破損しています</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Wheel Up</source>
        <translation>ホイール上</translation>
    </message>
    <message>
        <source>Wheel Down</source>
        <translation>ホイール下</translation>
    </message>
    <message>
        <source>Wheel Left</source>
        <translation>ホイール左</translation>
    </message>
    <message>
        <source>Wheel Right</source>
        <translation>ホイール右</translation>
    </message>
    <message>
        <source>Mouse %1</source>
        <translation>マウス %1</translation>
    </message>
    <message>
        <source>%1 is also used by &quot;%2&quot;</source>
        <translation>%1 は「%2」でも使われています</translation>
    </message>
    <message>
        <source>%1 takes only single keys</source>
        <translation>%1 には単独のキーしか使えません</translation>
    </message>
    <message>
        <source>only the preview&apos;s actions take Shift alone</source>
        <translation>Shift 単独はプレビューのアクションにしか使えません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key</source>
        <translation>「%1」はキーではありません</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>several layers have the id %1</source>
        <translation>ID %1 のレイヤーが複数あります</translation>
    </message>
    <message>
        <source>several objects have the id %1; links go to the first</source>
        <translation>ID %1 のオブジェクトが複数あります。リンクは最初のものを指します</translation>
    </message>
</context>
<context>
    <name>LevelDialogs</name>
    <message>
        <source>Keep at</source>
        <translation>基準位置</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>新規レベル</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>トップダウン</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>プラットフォーマー</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>直交</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>アイソメトリック</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>千鳥配置</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>六角形</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>タイルの幅</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>タイルの高さ</translation>
    </message>
    <message>
        <source>&amp;Infinite</source>
        <translation>無限(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>種類(&amp;K)</translation>
    </message>
    <message>
        <source>Size in tiles</source>
        <translation>サイズ (タイル数)</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>タイルサイズ</translation>
    </message>
    <message>
        <source>&amp;Orientation</source>
        <translation>マップの向き(&amp;O)</translation>
    </message>
    <message>
        <source>An orthogonal level with tiles of 16 × 16 comes with tiles to start with.</source>
        <translation>タイルが 16 × 16 の直交レベルには、すぐ使えるタイルが付属します。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>レベルのサイズを変更</translation>
    </message>
    <message>
        <source>Move right by</source>
        <translation>右への移動量</translation>
    </message>
    <message>
        <source>Move down by</source>
        <translation>下への移動量</translation>
    </message>
    <message>
        <source>&amp;Delete objects that end up outside</source>
        <translation>範囲外になるオブジェクトを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A level editor in which the characters play while you edit.</source>
        <translation>編集しながらキャラクターがプレイするレベルエディター。</translation>
    </message>
    <message>
        <source>Tiled maps to open. With none, those from last time open.</source>
        <translation>開く Tiled マップ。省略すると前回のものを開きます。</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>the picture is now %1 × %2 pixels, which is not what its tileset was made for</source>
        <translation>画像が %1 × %2 ピクセルになり、タイルセット作成時のサイズと異なります</translation>
    </message>
</context>
<context>
    <name>Palettes</name>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Object %1 in %2</source>
        <translation>%2 のオブジェクト %1</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Open a level to see its layers.</source>
        <translation>レベルを開くと、レイヤーが表示されます。</translation>
    </message>
    <message>
        <source>Open a level to pick tiles to paint with.</source>
        <translation>レベルを開くと、描画に使うタイルを選べます。</translation>
    </message>
    <message>
        <source>Open a level to drag characters onto it.</source>
        <translation>レベルを開くと、キャラクターをドラッグして配置できます。</translation>
    </message>
    <message>
        <source>Open a level to watch its characters play it.</source>
        <translation>レベルを開くと、キャラクターが動く様子を見られます。</translation>
    </message>
    <message>
        <source>Open a level to edit what is selected in it.</source>
        <translation>レベルを開くと、選択したものを編集できます。</translation>
    </message>
    <message>
        <source>Open a level to list its objects.</source>
        <translation>レベルを開くと、オブジェクトが一覧表示されます。</translation>
    </message>
    <message>
        <source>Open a level to see its undo steps.</source>
        <translation>レベルを開くと、元に戻せる操作が表示されます。</translation>
    </message>
    <message>
        <source>Open a level to paint terrains.</source>
        <translation>レベルを開くと、地形を描けます。</translation>
    </message>
    <message>
        <source>Open a level to see all of it at once.</source>
        <translation>レベルを開くと、全体を一目で見られます。</translation>
    </message>
    <message>
        <source>Open a level to rewind its run.</source>
        <translation>レベルを開くと、実行を巻き戻せます。</translation>
    </message>
    <message>
        <source>Open a level to have it checked.</source>
        <translation>レベルを開くと、問題がチェックされます。</translation>
    </message>
    <message>
        <source>Open a level to run its playtests.</source>
        <translation>レベルを開くと、プレイテストを実行できます。</translation>
    </message>
    <message>
        <source>Open a level to edit how its characters behave.</source>
        <translation>レベルを開くと、キャラクターのビヘイビアを編集できます。</translation>
    </message>
    <message>
        <source>Open a level to edit its tilesets.</source>
        <translation>レベルを開くと、タイルセットを編集できます。</translation>
    </message>
</context>
<context>
    <name>Playtests</name>
    <message>
        <source>there must be between 1 and 100,000 seeds</source>
        <translation>シードの数は 1 から 100,000 の範囲にしてください</translation>
    </message>
    <message>
        <source>a playtest must &quot;expect&quot; something</source>
        <translation>プレイテストには &quot;expect&quot; が必要です</translation>
    </message>
    <message>
        <source>either the solver plays or there are commands, not both</source>
        <translation>ソルバーによるプレイとコマンドは併用できません</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>not yet at %1 s</source>
        <translation>%1 秒の時点で未達成</translation>
    </message>
    <message>
        <source>%1 is stuck at %2 s</source>
        <translation>%1 が %2 秒で立ち往生</translation>
    </message>
    <message>
        <source>the solver&apos;s verdict is %1: %2</source>
        <translation>ソルバーの判定は %1: %2</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>勝利する</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>敗北する</translation>
    </message>
    <message>
        <source>is never seen</source>
        <translation>一度も見つからない</translation>
    </message>
    <message>
        <source>is never hurt</source>
        <translation>一度もダメージを受けない</translation>
    </message>
    <message>
        <source>nobody is stuck</source>
        <translation>誰も立ち往生しない</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 が %2 に到達する</translation>
    </message>
    <message>
        <source>%1 within %2 s</source>
        <translation>%2 秒以内に %1</translation>
    </message>
    <message>
        <source>it was recorded on a different version of the level</source>
        <translation>レベルの別のバージョンで記録されたものです</translation>
    </message>
    <message>
        <source>&quot;seconds&quot; must be more than 0, and no less than any &quot;within&quot;</source>
        <translation>&quot;seconds&quot; は 0 より大きく、どの &quot;within&quot; も下回らない値にしてください</translation>
    </message>
    <message>
        <source>the level has no character with that id</source>
        <translation>レベルにその ID のキャラクターはいません</translation>
    </message>
    <message>
        <source>that character has no such state</source>
        <translation>そのキャラクターにその状態はありません</translation>
    </message>
    <message>
        <source>it commands object %1, which is no character</source>
        <translation>キャラクターではないオブジェクト %1 に命令しています</translation>
    </message>
</context>
<context>
    <name>Preloading</name>
    <message>
        <source>Reading the pictures of %1…</source>
        <translation>%1 の画像を読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message numerus="yes">
        <source>%n problem(s). Click one to go to it.</source>
        <translation>
            <numerusform>問題が %n 件あります。クリックするとその場所へ移動します。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplaceBar</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n タイル</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation>
            <numerusform>毎秒 %n ステップ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>each line must be one JSON object</source>
        <translation>各行は1つの JSON オブジェクトにしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take %2</source>
        <translation>「%1」に %2 は指定できません</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>元に戻す操作がありません</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>やり直す操作がありません</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 は整数ではありません</translation>
    </message>
    <message>
        <source>no tileset of the level has the gid %1</source>
        <translation>gid %1 を持つタイルセットがレベルにありません</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;</source>
        <translation>レイヤー「%1」はありません</translation>
    </message>
    <message>
        <source>several layers are called &quot;%1&quot;; give the id of one</source>
        <translation>「%1」という名前のレイヤーが複数あります。ID で指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of property</source>
        <translation>「%1」はプロパティの型ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known command</source>
        <translation>「%1」は不明なコマンドです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is null</source>
        <translation>「%1」が null です</translation>
    </message>
    <message>
        <source>an item must be %1</source>
        <translation>項目は %1 にしてください</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be %1</source>
        <translation>「%2」は %1 にしてください</translation>
    </message>
    <message>
        <source>%1 is further out than the limit of 268 million cells</source>
        <translation>%1 は上限の2億6800万セルより外側です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>「%1」はテキストにしてください</translation>
    </message>
    <message>
        <source>there is no tileset &quot;%1&quot;</source>
        <translation>タイルセット「%1」はありません</translation>
    </message>
    <message>
        <source>several tilesets are called &quot;%1&quot;; give the first gid of one</source>
        <translation>「%1」という名前のタイルセットが複数あります。最初の gid で指定してください</translation>
    </message>
    <message>
        <source>the rows of a stamp must be equally long</source>
        <translation>スタンプの各行は同じ長さにしてください</translation>
    </message>
    <message>
        <source>the area has more rows than the limit of 4 million</source>
        <translation>範囲の行数が上限の400万を超えています</translation>
    </message>
    <message>
        <source>no objects are selected</source>
        <translation>オブジェクトが選択されていません</translation>
    </message>
    <message>
        <source>more than one object is selected</source>
        <translation>複数のオブジェクトが選択されています</translation>
    </message>
    <message>
        <source>no cells are selected</source>
        <translation>セルが選択されていません</translation>
    </message>
    <message>
        <source>a macro is one step, so it cannot undo or redo</source>
        <translation>マクロは1ステップなので、その中で元に戻す・やり直すは使えません</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>in the state &quot;%1&quot;: %2</source>
        <translation>状態「%1」内: %2</translation>
    </message>
    <message>
        <source>another state has the same name</source>
        <translation>同じ名前の状態が他にあります</translation>
    </message>
    <message>
        <source>the initial state &quot;%1&quot; does not exist</source>
        <translation>初期状態「%1」が存在しません</translation>
    </message>
    <message>
        <source>the state &quot;%1&quot; does not exist</source>
        <translation>状態「%1」が存在しません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to the game, and is skipped here</source>
        <translation>「%1」はゲーム側のものなので、ここではスキップされます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known action</source>
        <translation>「%1」は不明なアクションです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known condition</source>
        <translation>「%1」は不明な条件です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no argument &quot;%2&quot;</source>
        <translation>「%1」に引数「%2」はありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2</source>
        <translation>「%1」には %2 が必要です</translation>
    </message>
    <message>
        <source>the parameter &quot;%1&quot; is not declared</source>
        <translation>パラメーター「%1」は宣言されていません</translation>
    </message>
    <message>
        <source>%1 needs the type %2, which the parameter &quot;%3&quot; does not have</source>
        <translation>%1 には %2 型が必要ですが、パラメーター「%3」はその型ではありません</translation>
    </message>
    <message>
        <source>the level spans more cells than the limit of 268 million</source>
        <translation>レベルの範囲が上限の2億6800万セルを超えています</translation>
    </message>
    <message>
        <source>it starts inside a wall, and cannot move</source>
        <translation>開始位置が壁の中のため、動けません</translation>
    </message>
    <message>
        <source>%1 links to object %2, which does not exist</source>
        <translation>%1 のリンク先のオブジェクト %2 が存在しません</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>オブジェクト %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the component %2</source>
        <translation>「%1」にはコンポーネント %2 が必要です</translation>
    </message>
    <message>
        <source>%1 must be player, home, lastKnown, tag:CLASS or a parameter of the type object</source>
        <translation>%1 は player、home、lastKnown、tag:CLASS、または object 型のパラメーターにしてください</translation>
    </message>
    <message>
        <source>of another character, only Health and item.NAME can be read</source>
        <translation>他のキャラクターから読み取れるのは Health と item.NAME だけです</translation>
    </message>
    <message>
        <source>the variable &quot;%1&quot; is not declared</source>
        <translation>変数「%1」は宣言されていません</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a tileset&apos;s name, a colon and a tile&apos;s id</source>
        <translation>%1 の値「%2」は、タイルセット名、コロン、タイル ID の形になっていません</translation>
    </message>
    <message>
        <source>%1 is not a field of %2</source>
        <translation>%1 は %2 のフィールドではありません</translation>
    </message>
    <message>
        <source>Route.path must link to a polyline or polygon</source>
        <translation>Route.path はポリラインかポリゴンにリンクしてください</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 には値が必要です</translation>
    </message>
    <message>
        <source>Solid by the property &quot;solid&quot;, in %1</source>
        <translation>プロパティ &quot;solid&quot; により通行不可 (%1)</translation>
    </message>
    <message>
        <source>Solid by the name of the layer %1 or its group</source>
        <translation>レイヤー %1 かそのグループの名前により通行不可</translation>
    </message>
    <message>
        <source>Solid by the tile&apos;s property &quot;collides&quot;, in %1</source>
        <translation>タイルのプロパティ &quot;collides&quot; により通行不可 (%1)</translation>
    </message>
    <message>
        <source>Solid by the tile&apos;s collision shapes, in %1</source>
        <translation>タイルの当たり判定により通行不可 (%1)</translation>
    </message>
    <message>
        <source>Solid by the object&apos;s class, in %1</source>
        <translation>オブジェクトのクラスにより通行不可 (%1)</translation>
    </message>
    <message>
        <source>A door, in %1</source>
        <translation>ドア (%1)</translation>
    </message>
    <message>
        <source>%1; only from above</source>
        <translation>%1、上からのみ</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>オブジェクト %1</translation>
    </message>
    <message>
        <source>Seen by %2 at %1 s</source>
        <translation>%1 秒で %2 に発見された</translation>
    </message>
    <message>
        <source>Hurt by %2 at %1 s</source>
        <translation>%1 秒で %2 からダメージ</translation>
    </message>
    <message>
        <source>%2 picked up at %1 s</source>
        <translation>%1 秒で %2 を入手</translation>
    </message>
    <message>
        <source>%2 opened at %1 s</source>
        <translation>%1 秒で %2 が開いた</translation>
    </message>
    <message>
        <source>Spawning stopped at the limit of 10,000 at %1 s</source>
        <translation>%1 秒で上限の 10,000 に達し、スポーンを停止</translation>
    </message>
    <message>
        <source>Won in %1 s</source>
        <translation>%1 秒で勝利</translation>
    </message>
    <message>
        <source>Lost to %2 at %1 s</source>
        <translation>%1 秒で %2 に敗北</translation>
    </message>
    <message>
        <source>Lost at %1 s</source>
        <translation>%1 秒で敗北</translation>
    </message>
    <message>
        <source>its body is larger than the limit of %1 tiles</source>
        <translation>体が上限の %1 タイルを超えています</translation>
    </message>
    <message>
        <source>the behaviour has no states</source>
        <translation>ビヘイビアに状態がありません</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>the best run found nothing more to go to after %1 s</source>
        <translation>最良のプレイでも %1 秒後に行き先がなくなりました</translation>
    </message>
    <message>
        <source>the best run came within %1 tiles of %2 after %3 s</source>
        <translation>最良のプレイは %3 秒後に %2 まであと %1 タイルに迫りました</translation>
    </message>
    <message>
        <source>%1 sees the player at the very start</source>
        <translation>開始直後に %1 がプレイヤーを発見します</translation>
    </message>
    <message>
        <source>the level has no player to steer</source>
        <translation>レベルに操作するプレイヤーがいません</translation>
    </message>
    <message>
        <source>won in %1 s</source>
        <translation>%1 秒で勝利しました</translation>
    </message>
    <message>
        <source>time ran out; %1</source>
        <translation>時間切れです。%1</translation>
    </message>
    <message>
        <source>the moves that were tried do not win, which proves nothing; %1</source>
        <translation>試した動きでは勝てませんでしたが、不可能とは限りません。%1</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>Preparing the run of %1…</source>
        <translation>%1 のプレイを準備しています…</translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message numerus="yes">
        <source>%n Object(s)</source>
        <translation>
            <numerusform>%n 個のオブジェクト</numerusform>
        </translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>オブジェクト %1</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>タイル %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Tile(s)</source>
        <translation>
            <numerusform>%n 個のタイル</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Pick a tile first: click one in Tiles, or right-click one in the level.</source>
        <translation>先にタイルを選んでください: 「タイル」でクリックするか、レベル上で右クリックします。</translation>
    </message>
    <message>
        <source>Choose a tile layer to paint on.</source>
        <translation>描画先のタイルレイヤーを選んでください。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>レイヤー「%1」はロックされています。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>レイヤー「%1」は非表示です。</translation>
    </message>
    <message>
        <source>Cut to a New Layer</source>
        <translation>新規レイヤーへ切り取り</translation>
    </message>
    <message>
        <source>Copy to a New Layer</source>
        <translation>新規レイヤーへコピー</translation>
    </message>
    <message numerus="yes">
        <source>Change %n Layer(s)</source>
        <translation>
            <numerusform>%n 個のレイヤーを変更</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to paste</source>
        <translation>クリックで貼り付け</translation>
    </message>
    <message>
        <source>&quot;%1&quot; draws its objects from the top down. Set its draw order to &quot;index&quot; to order them by hand.</source>
        <translation>「%1」はオブジェクトを上から下の順に描画します。手動で並べるには描画順を &quot;index&quot; にしてください。</translation>
    </message>
    <message>
        <source>Make %1 Solid</source>
        <translation>%1 を通行不可にする</translation>
    </message>
    <message>
        <source>Make %1 Passable</source>
        <translation>%1 を通行可能にする</translation>
    </message>
    <message>
        <source>Drag over the terrain&apos;s block of tiles in Tiles first.</source>
        <translation>先に「タイル」で地形のタイルのブロックをドラッグしてください。</translation>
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
        <translation>%1 タイル</translation>
    </message>
    <message>
        <source>Select the character that is to walk the route first.</source>
        <translation>先にルートを歩かせるキャラクターを選択してください。</translation>
    </message>
    <message>
        <source>%1 cannot walk a route without a Mover.</source>
        <translation>%1 は Mover がないとルートを歩けません。</translation>
    </message>
    <message>
        <source>Draw Route for %1</source>
        <translation>%1 のルートを描く</translation>
    </message>
    <message>
        <source>Pick a prefab first: click one in Prefabs.</source>
        <translation>先にプレハブを選んでください: 「プレハブ」でクリックします。</translation>
    </message>
    <message>
        <source>Pick a tile first: click one in Tiles.</source>
        <translation>先にタイルを選んでください: 「タイル」でクリックします。</translation>
    </message>
    <message>
        <source>Select two points next to each other first.</source>
        <translation>先に隣り合う2つの頂点を選択してください。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Only a polyline has ends to go on from.</source>
        <translation>端から延長できるのはポリラインだけです。</translation>
    </message>
    <message>
        <source>There is no object here to link to.</source>
        <translation>ここにリンクできるオブジェクトはありません。</translation>
    </message>
    <message>
        <source>Pick a terrain first: click one in Terrain, or right-click one in the level.</source>
        <translation>先に地形を選んでください: 「地形」でクリックするか、レベル上で右クリックします。</translation>
    </message>
    <message>
        <source>There is no terrain here to pick.</source>
        <translation>ここに取得できる地形はありません。</translation>
    </message>
    <message>
        <source>Shift: add. Ctrl: subtract. Drag the selection to move all that is in it; with Alt, only the chosen layers; then Ctrl: copy.</source>
        <translation>Shift: 追加。Ctrl: 除外。選択範囲をドラッグで中身をすべて移動、Alt で選んだレイヤーのみ、続けて Ctrl: コピー。</translation>
    </message>
    <message>
        <source>Drag to draw. Shift: equal sides. Alt: from the centre. Ctrl: snap to the grid.</source>
        <translation>ドラッグで描画。Shift: 縦横同じ長さ。Alt: 中心から。Ctrl: グリッドにスナップ。</translation>
    </message>
    <message>
        <source>Click to place. Ctrl: switch snapping. Right-click: back to Select.</source>
        <translation>クリックで配置。Ctrl: スナップ切り替え。右クリック: 選択ツールに戻る。</translation>
    </message>
    <message>
        <source>Drag to paint. Shift: line. Ctrl+Shift: ellipse. Right-drag: pick tiles; with Shift, cut them; with Ctrl, go to their layer.</source>
        <translation>ドラッグで描画。Shift: 直線。Ctrl+Shift: 楕円。右ドラッグ: タイルを取得 (Shift で切り取り、Ctrl でそのレイヤーへ)。</translation>
    </message>
    <message>
        <source>Drag to paint terrain. Ctrl: whole tiles. Shift: line. Alt: symmetry. Right-click: pick a terrain.</source>
        <translation>ドラッグで地形を描画。Ctrl: タイル全体。Shift: 直線。Alt: 対称。右クリック: 地形を取得。</translation>
    </message>
    <message>
        <source>Click to fill an area. Shift: fill the selection. Right-click: pick tiles.</source>
        <translation>クリックで塗りつぶし。Shift: 選択範囲を塗りつぶし。右クリック: タイルを取得。</translation>
    </message>
    <message>
        <source>Drag to fill a shape. Shift: equal sides. Alt: from the centre. Ctrl: only its edge. Right-click: pick tiles.</source>
        <translation>ドラッグで図形を塗りつぶし。Shift: 縦横同じ長さ。Alt: 中心から。Ctrl: 輪郭のみ。右クリック: タイルを取得。</translation>
    </message>
    <message>
        <source>Drag to erase. Right-drag: a rectangle. Shift: on all layers.</source>
        <translation>ドラッグで消去。右ドラッグ: 四角形。Shift: 全レイヤー。</translation>
    </message>
    <message>
        <source>Shift: add. Alt+click: the one below. Click again: rotate. While dragging, Ctrl: snap, or keep the shape; Shift: from the centre.</source>
        <translation>Shift: 追加。Alt+クリック: 下のものを選択。再クリック: 回転。ドラッグ中は Ctrl: スナップまたは比率を維持、Shift: 中心から。</translation>
    </message>
    <message>
        <source>Drag points or sides. Double-click a side: add a point. Shift: select more. Ctrl: snap. Right-click: more.</source>
        <translation>頂点か辺をドラッグ。辺をダブルクリック: 頂点を追加。Shift: 追加選択。Ctrl: スナップ。右クリック: その他。</translation>
    </message>
    <message>
        <source>Click the object to link to. Right-click: never mind.</source>
        <translation>リンク先のオブジェクトをクリック。右クリック: キャンセル。</translation>
    </message>
    <message>
        <source>Drag to offset the chosen layers. Ctrl: by whole tiles.</source>
        <translation>ドラッグで選んだレイヤーをずらす。Ctrl: タイル単位。</translation>
    </message>
    <message>
        <source>The history is playing, so the level cannot be edited. %1: leave.</source>
        <translation>履歴の再生中のため、レベルを編集できません。%1: 終了。</translation>
    </message>
    <message>
        <source>Click the points. Click the first to close; %1 or right-click ends a line. %2: one back. Ctrl: snap.</source>
        <translation>頂点を順にクリック。最初の頂点をクリックで閉じる。%1 か右クリックで線を終了。%2: 1つ戻る。Ctrl: スナップ。</translation>
    </message>
    <message>
        <source>Click where it walks. Click the start for a round; %1 or right-click ends a line. %2: one back.</source>
        <translation>歩く場所をクリック。始点をクリックで周回。%1 か右クリックで線を終了。%2: 1つ戻る。</translation>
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
        <translation>最も近い %1</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>the last known place</source>
        <translation>最後に確認した場所</translation>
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
        <translation>(%1) ではない</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>(%1) for %2 s</source>
        <translation>(%1) が %2 秒継続</translation>
    </message>
    <message>
        <source>%1 for %2 s</source>
        <translation>「%1」が %2 秒継続</translation>
    </message>
    <message>
        <source>player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>only the game knows %1</source>
        <translation>%1 はゲーム側でしか判定できない</translation>
    </message>
    <message>
        <source>%1, for %2 of %3 s</source>
        <translation>%1 (%3 秒中 %2 秒継続)</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>向きを変える</translation>
    </message>
    <message>
        <source>Faces a target or a direction.</source>
        <translation>対象または方向を向きます。</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>look around %1° in %2 s</source>
        <translation>%2 秒で %1° 見回す</translation>
    </message>
    <message>
        <source>Sweeps from side to side, or with 360 all round.</source>
        <translation>左右を見回します。360 なら一周します。</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>ジャンプする</translation>
    </message>
    <message>
        <source>A height of 0 is a full jump. It is done on landing.</source>
        <translation>高さ 0 は最大ジャンプです。着地で完了します。</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>ダッシュする</translation>
    </message>
    <message>
        <source>Bursts forward.</source>
        <translation>前方へ突進します。</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>攻撃する</translation>
    </message>
    <message>
        <source>Uses its weapon.</source>
        <translation>武器を使います。</translation>
    </message>
    <message>
        <source>shoot</source>
        <translation>射撃する</translation>
    </message>
    <message>
        <source>Fires a projectile.</source>
        <translation>弾を撃ちます。</translation>
    </message>
    <message>
        <source>use the special attack</source>
        <translation>特殊攻撃を使う</translation>
    </message>
    <message>
        <source>Swings all round, or fires a fan of three.</source>
        <translation>全方向に振るか、扇状に3発撃ちます。</translation>
    </message>
    <message>
        <source>swap weapons</source>
        <translation>武器を切り替える</translation>
    </message>
    <message>
        <source>Takes its next weapon.</source>
        <translation>次の武器に持ち替えます。</translation>
    </message>
    <message>
        <source>interact</source>
        <translation>調べる</translation>
    </message>
    <message>
        <source>Works a trigger that it touches.</source>
        <translation>触れているトリガーを作動させます。</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1 が存在しない</translation>
    </message>
    <message>
        <source>%1 is %2, wanted %3 %4</source>
        <translation>%1 は %2、条件は %3 %4</translation>
    </message>
    <message>
        <source>%1 of %2 s have passed</source>
        <translation>%2 秒中 %1 秒経過</translation>
    </message>
    <message>
        <source>after %1 s</source>
        <translation>%1 秒後</translation>
    </message>
    <message>
        <source>A timer that starts with the state.</source>
        <translation>状態と同時に始まるタイマーです。</translation>
    </message>
    <message>
        <source>before %1 s</source>
        <translation>%1 秒経過前</translation>
    </message>
    <message>
        <source>is done</source>
        <translation>完了した</translation>
    </message>
    <message>
        <source>It has arrived, or its other actions have finished.</source>
        <translation>到着したか、他のアクションが終わりました。</translation>
    </message>
    <message>
        <source>is not done</source>
        <translation>完了していない</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>毎秒</translation>
    </message>
    <message>
        <source>by chance, %1 a second</source>
        <translation>ランダムに毎秒 %1 回</translation>
    </message>
    <message>
        <source>At random, that often.</source>
        <translation>その頻度でランダムに成立します。</translation>
    </message>
    <message>
        <source>no luck, at %1 a second</source>
        <translation>毎秒 %1 回の抽選に外れた</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>is</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Compares a variable, Health or the count of an item.</source>
        <translation>変数、Health、アイテムの個数を比較します。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 かつ %2</translation>
    </message>
    <message>
        <source>all of these</source>
        <translation>すべて満たす</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>any of these</source>
        <translation>いずれかを満たす</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>どれも満たさない</translation>
    </message>
    <message>
        <source>its sight is off</source>
        <translation>視界がオフ</translation>
    </message>
    <message>
        <source>%1 is in sight, %2 tiles away</source>
        <translation>%1 が視界内、%2 タイル先</translation>
    </message>
    <message>
        <source>%1 is %2 tiles away, range %3</source>
        <translation>%1 は %2 タイル先、視界の距離は %3</translation>
    </message>
    <message>
        <source>%1 is %2° to the side, cone ±%3°</source>
        <translation>%1 は横に %2°、視界は ±%3°</translation>
    </message>
    <message>
        <source>%1 is behind a wall</source>
        <translation>%1 は壁の向こう</translation>
    </message>
    <message>
        <source>%1 is %2 tiles away</source>
        <translation>%1 は %2 タイル先</translation>
    </message>
    <message>
        <source>%1, limit %2</source>
        <translation>%1、上限 %2</translation>
    </message>
    <message>
        <source>touches %1</source>
        <translation>%1 に触れている</translation>
    </message>
    <message>
        <source>sees %1</source>
        <translation>%1 が見える</translation>
    </message>
    <message>
        <source>It is in the sight cone, with no wall between.</source>
        <translation>視界内にあり、間に壁がありません。</translation>
    </message>
    <message>
        <source>does not see %1</source>
        <translation>%1 が見えない</translation>
    </message>
    <message>
        <source>within</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>is within %2 tiles of %1</source>
        <translation>%1 から %2 タイル以内</translation>
    </message>
    <message>
        <source>How near or far it is, through walls too.</source>
        <translation>対象との距離です。壁越しでも測ります。</translation>
    </message>
    <message>
        <source>is over %2 tiles from %1</source>
        <translation>%1 から %2 タイルより遠い</translation>
    </message>
    <message>
        <source>on top</source>
        <translation>上から</translation>
    </message>
    <message>
        <source>Their bodies meet.</source>
        <translation>体どうしが接しています。</translation>
    </message>
    <message>
        <source>does not touch %1</source>
        <translation>%1 に触れていない</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>シグナル</translation>
    </message>
    <message>
        <source>hears “%1”</source>
        <translation>「%1」を受信した</translation>
    </message>
    <message>
        <source>A signal has reached it.</source>
        <translation>シグナルが届きました。</translation>
    </message>
    <message>
        <source>does not hear “%1”</source>
        <translation>「%1」を受信していない</translation>
    </message>
    <message>
        <source>is hurt</source>
        <translation>ダメージを受けた</translation>
    </message>
    <message>
        <source>It was hit in the last tick.</source>
        <translation>直前のティックで攻撃を受けました。</translation>
    </message>
    <message>
        <source>is not hurt</source>
        <translation>ダメージを受けていない</translation>
    </message>
    <message>
        <source>is stuck</source>
        <translation>立ち往生している</translation>
    </message>
    <message>
        <source>It has got nowhere for half a second.</source>
        <translation>0.5 秒間進めていません。</translation>
    </message>
    <message>
        <source>is not stuck</source>
        <translation>立ち往生していない</translation>
    </message>
    <message>
        <source>has a wall ahead</source>
        <translation>前方に壁がある</translation>
    </message>
    <message>
        <source>Something solid blocks its way.</source>
        <translation>通行不可のものが道をふさいでいます。</translation>
    </message>
    <message>
        <source>has no wall ahead</source>
        <translation>前方に壁がない</translation>
    </message>
    <message>
        <source>has a drop ahead</source>
        <translation>前方に崖がある</translation>
    </message>
    <message>
        <source>The ground ends at a ledge.</source>
        <translation>足場がそこで途切れています。</translation>
    </message>
    <message>
        <source>has no drop ahead</source>
        <translation>前方に崖がない</translation>
    </message>
    <message>
        <source>is on the ground</source>
        <translation>地上にいる</translation>
    </message>
    <message>
        <source>It has landed.</source>
        <translation>着地しています。</translation>
    </message>
    <message>
        <source>is in the air</source>
        <translation>空中にいる</translation>
    </message>
    <message>
        <source>which</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>has its %1 ready</source>
        <translation>%1 が使える</translation>
    </message>
    <message>
        <source>The cooldown is over.</source>
        <translation>クールダウンが終わっています。</translation>
    </message>
    <message>
        <source>waits for its %1</source>
        <translation>%1 の準備を待っている</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>%1 へ向かう</translation>
    </message>
    <message>
        <source>Chases, or returns. It finds a way, and is done on arriving.</source>
        <translation>追跡や帰還をします。経路を探し、到着で完了します。</translation>
    </message>
    <message>
        <source>follow the route</source>
        <translation>ルートをたどる</translation>
    </message>
    <message>
        <source>Patrols, going on where it left off.</source>
        <translation>中断した所から巡回を続けます。</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>wander within %1 tiles</source>
        <translation>%1 タイル以内をうろつく</translation>
    </message>
    <message>
        <source>Walks between random places around home.</source>
        <translation>ホーム周辺のランダムな場所を歩き回ります。</translation>
    </message>
    <message>
        <source>flee from %1</source>
        <translation>%1 から逃げる</translation>
    </message>
    <message>
        <source>Runs away.</source>
        <translation>逃げます。</translation>
    </message>
    <message>
        <source>walk %1</source>
        <translation>%1 へ歩く</translation>
    </message>
    <message>
        <source>Moves in a straight line.</source>
        <translation>まっすぐ移動します。</translation>
    </message>
    <message>
        <source>stand still</source>
        <translation>立ち止まる</translation>
    </message>
    <message>
        <source>Stops, and waits.</source>
        <translation>止まって待ちます。</translation>
    </message>
    <message>
        <source>to</source>
        <translation>遷移先</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>send “%1”</source>
        <translation>「%1」を送る</translation>
    </message>
    <message>
        <source>A signal, such as an alarm. “win” and “lose” end the run.</source>
        <translation>警報などのシグナルです。「win」と「lose」はプレイを終了させます。</translation>
    </message>
    <message>
        <source>spawn</source>
        <translation>スポーンする</translation>
    </message>
    <message>
        <source>Makes what its Spawner makes.</source>
        <translation>Spawner に設定されたものを生成します。</translation>
    </message>
    <message>
        <source>add</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>%1 を設定する</translation>
    </message>
    <message>
        <source>Gives a variable a value, or counts with it.</source>
        <translation>変数に値を代入するか、加算します。</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Shows a speech bubble.</source>
        <translation>吹き出しを表示します。</translation>
    </message>
    <message>
        <source>disappear</source>
        <translation>消える</translation>
    </message>
    <message>
        <source>Dies, or is removed from the world.</source>
        <translation>倒れるか、ワールドから取り除かれます。</translation>
    </message>
    <message>
        <source>towards</source>
        <translation>向ける先</translation>
    </message>
    <message>
        <source>of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>say “%1” for %2 s</source>
        <translation>「%1」と %2 秒間言う</translation>
    </message>
    <message>
        <source>seconds held</source>
        <translation>継続秒数</translation>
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
        <translation>選択したフレームの時間</translation>
    </message>
    <message>
        <source>While this is down, tiles that you pick are added as frames</source>
        <translation>オンの間、選んだタイルがフレームとして追加されます</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後ろへ</translation>
    </message>
    <message>
        <source>Remove the selected frames, or all</source>
        <translation>選択したフレーム、またはすべてを削除</translation>
    </message>
    <message>
        <source>Drag over the frames to animate the first of them.</source>
        <translation>フレームにするタイルをドラッグすると、先頭のタイルがアニメーションします。</translation>
    </message>
</context>
<context>
    <name>rehearsal::AppearancePage</name>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>A new language is used from the next start. The translations were made by a language model.</source>
        <translation>新しい言語は次回の起動から使われます。翻訳は言語モデルによるものです。</translation>
    </message>
</context>
<context>
    <name>rehearsal::BehaviorPanel</name>
    <message>
        <source>Select a character to see its behaviour.</source>
        <translation>キャラクターを選択するとビヘイビアが表示されます。</translation>
    </message>
    <message>
        <source>has no behaviour.</source>
        <translation>にはビヘイビアがありません。</translation>
    </message>
    <message numerus="yes">
        <source>runs “%1”, which %n characters share</source>
        <translation>
            <numerusform>は「%1」を実行 (%n 体のキャラクターで共有)</numerusform>
        </translation>
    </message>
    <message>
        <source>runs “%1”</source>
        <translation>は「%1」を実行</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Send a signal</source>
        <translation>シグナルを送信</translation>
    </message>
    <message>
        <source>Send the signal “%1”</source>
        <translation>シグナル「%1」を送信</translation>
    </message>
</context>
<context>
    <name>rehearsal::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>キャンバス</translation>
    </message>
</context>
<context>
    <name>rehearsal::CollisionPage</name>
    <message>
        <source>Pick a tile to draw its collision shapes.</source>
        <translation>当たり判定を描くタイルを選んでください。</translation>
    </message>
</context>
<context>
    <name>rehearsal::DetailsForm</name>
    <message>
        <source>Combine it with another condition</source>
        <translation>別の条件と組み合わせる</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
</context>
<context>
    <name>rehearsal::Document</name>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
</context>
<context>
    <name>rehearsal::DocumentTabs</name>
    <message>
        <source>Start page</source>
        <translation>スタートページ</translation>
    </message>
    <message>
        <source>%1 •</source>
        <translation>%1 •</translation>
    </message>
    <message>
        <source>Saving asks where to put it.</source>
        <translation>保存時に保存先を尋ねます。</translation>
    </message>
</context>
<context>
    <name>rehearsal::FileWatcher</name>
    <message>
        <source>%1 was not reloaded, and stays as it is here: %2</source>
        <translation>%1 は再読み込みされず、現在の内容のままです: %2</translation>
    </message>
    <message>
        <source>%1 has changed both here and on the disk. Whichever you choose, Undo gives the other.</source>
        <translation>%1 はここでもディスク上でも変更されています。どちらを選んでも、「元に戻す」でもう一方に切り替えられます。</translation>
    </message>
    <message>
        <source>Show Differences…</source>
        <translation>差分を表示…</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>自分の変更を保持</translation>
    </message>
    <message>
        <source>Take the Disk&apos;s</source>
        <translation>ディスクの内容を使用</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Comparing %1 with the disk…</source>
        <translation>%1 をディスクと比較しています…</translation>
    </message>
</context>
<context>
    <name>rehearsal::GraphView</name>
    <message>
        <source>Behaviour graph</source>
        <translation>ビヘイビアグラフ</translation>
    </message>
    <message>
        <source>Double-click: add a state. Drag from its edge: add a transition. Drag it onto another: nest it.</source>
        <translation>ダブルクリック: 状態を追加。縁からドラッグ: 遷移を追加。別の状態へドラッグ: 入れ子にする。</translation>
    </message>
    <message>
        <source>Drag from here to add a transition</source>
        <translation>ここからドラッグして遷移を追加</translation>
    </message>
    <message>
        <source>Double-click to add a state.</source>
        <translation>ダブルクリックで状態を追加します。</translation>
    </message>
</context>
<context>
    <name>rehearsal::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
</context>
<context>
    <name>rehearsal::InspectorForm</name>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>%1 is not set here: it is the default, or comes from the prefab, tile or class</source>
        <translation>%1 はここでは未設定です: 既定値か、プレハブ、タイル、クラスの値です</translation>
    </message>
    <message>
        <source>%1 is set here, in place of what the prefab has</source>
        <translation>%1 はここで設定され、プレハブの値を上書きしています</translation>
    </message>
    <message>
        <source>Add an item to %1</source>
        <translation>%1 に項目を追加</translation>
    </message>
    <message>
        <source>Apply %1 to the prefab</source>
        <translation>%1 をプレハブに適用</translation>
    </message>
    <message>
        <source>Reset %1 to what the prefab has</source>
        <translation>%1 をプレハブの値に戻す</translation>
    </message>
</context>
<context>
    <name>rehearsal::InspectorPanel</name>
    <message>
        <source>Component</source>
        <translation>コンポーネント</translation>
    </message>
    <message>
        <source>Add Component</source>
        <translation>コンポーネントを追加</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>新規プロパティ</translation>
    </message>
    <message>
        <source>Type of the new property</source>
        <translation>新規プロパティの型</translation>
    </message>
    <message>
        <source>Add the property</source>
        <translation>プロパティを追加</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>表示するものがありません</translation>
    </message>
    <message>
        <source>%1 (object %2)</source>
        <translation>%1 (オブジェクト %2)</translation>
    </message>
    <message>
        <source>%1 (layer)</source>
        <translation>%1 (レイヤー)</translation>
    </message>
    <message>
        <source>%1 (tileset)</source>
        <translation>%1 (タイルセット)</translation>
    </message>
</context>
<context>
    <name>rehearsal::Journal</name>
    <message>
        <source>Changes cannot be kept safe from a crash, so save often. %1</source>
        <translation>変更をクラッシュから保護できません。こまめに保存してください。%1</translation>
    </message>
</context>
<context>
    <name>rehearsal::JournalShelf</name>
    <message>
        <source>Unsaved changes were recovered. You can go on, save, or undo them.</source>
        <translation>未保存の変更を復元しました。そのまま続けることも、保存することも、元に戻すこともできます。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (復元)</translation>
    </message>
    <message>
        <source>Delete that work for good?</source>
        <translation>その作業内容を完全に削除しますか?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>No, Keep That Work</source>
        <translation>いいえ、残す</translation>
    </message>
    <message>
        <source>There is unsaved work from %1 on another version of this level.</source>
        <translation>このレベルの別のバージョンに、%1 の未保存の作業があります。</translation>
    </message>
    <message>
        <source>Open as a Copy</source>
        <translation>コピーとして開く</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>履歴を読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>rehearsal::LaneView</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Click to see why it went to %1</source>
        <translation>クリックで %1 へ遷移した理由を表示</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Each character in the level gets a lane here.</source>
        <translation>レベル内のキャラクターごとに、ここにレーンが表示されます。</translation>
    </message>
</context>
<context>
    <name>rehearsal::LayerTree</name>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
</context>
<context>
    <name>rehearsal::LayersPanel</name>
    <message>
        <source>New Layer</source>
        <translation>新規レイヤー</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Solid; click to let characters through</source>
        <translation>通行不可。クリックで通行可能にする</translation>
    </message>
    <message>
        <source>Mark as solid</source>
        <translation>通行不可にする</translation>
    </message>
</context>
<context>
    <name>rehearsal::MacrosPage</name>
    <message>
        <source>Macros</source>
        <translation>マクロ</translation>
    </message>
    <message>
        <source>Set Shortcut</source>
        <translation>ショートカットを設定</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Record one from the Macros menu. Each is an edit script, which rehearsal-cli apply also runs.</source>
        <translation>「マクロ」メニューから記録します。各マクロは編集スクリプトで、rehearsal-cli apply でも実行できます。</translation>
    </message>
    <message>
        <source>The macro stays as it was.</source>
        <translation>マクロは変更されていません。</translation>
    </message>
    <message>
        <source>Rename Macro</source>
        <translation>マクロ名を変更</translation>
    </message>
    <message>
        <source>Import Macros</source>
        <translation>マクロをインポート</translation>
    </message>
    <message>
        <source>Edit scripts (*.jsonl);;All files (*)</source>
        <translation>編集スクリプト (*.jsonl);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Export Macro</source>
        <translation>マクロをエクスポート</translation>
    </message>
    <message>
        <source>Edit scripts (*.jsonl)</source>
        <translation>編集スクリプト (*.jsonl)</translation>
    </message>
</context>
<context>
    <name>rehearsal::MainWindow</name>
    <message>
        <source>Your shortcuts could not be stored. %1</source>
        <translation>ショートカットを保存できませんでした。%1</translation>
    </message>
    <message>
        <source>Your shortcuts cannot be read, and changes to them are not stored. %1</source>
        <translation>ショートカットを読み込めないため、変更は保存されません。%1</translation>
    </message>
    <message>
        <source>Set the File Aside</source>
        <translation>ファイルを退避</translation>
    </message>
</context>
<context>
    <name>rehearsal::MinimapPanel</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
</context>
<context>
    <name>rehearsal::MissingFilesBar</name>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
    <message>
        <source>Keep Every Cell&apos;s Picture</source>
        <translation>全セルの見た目を保持</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (他 %2 件)</translation>
    </message>
</context>
<context>
    <name>rehearsal::NoticeStrip</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>rehearsal::ObjectsPanel</name>
    <message>
        <source>On the layer %1</source>
        <translation>レイヤー %1 上</translation>
    </message>
    <message>
        <source>Search; Enter selects all found</source>
        <translation>検索 (Enter ですべて選択)</translation>
    </message>
    <message>
        <source>Search the objects</source>
        <translation>オブジェクトを検索</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
</context>
<context>
    <name>rehearsal::OfferPicker</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>一致するものがありません。語を減らしてください。</translation>
    </message>
</context>
<context>
    <name>rehearsal::PictureWatcher</name>
    <message>
        <source>Every cell has kept its picture.</source>
        <translation>全セルの見た目を保持しました。</translation>
    </message>
</context>
<context>
    <name>rehearsal::PlaytestDialog</name>
    <message>
        <source>Let the solver play</source>
        <translation>ソルバーにプレイさせる</translation>
    </message>
    <message>
        <source>Let the solver play, in a copy of this playtest</source>
        <translation>このプレイテストのコピーでソルバーにプレイさせる</translation>
    </message>
    <message>
        <source>Number of seeds</source>
        <translation>シードの数</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>Playtest %1</source>
        <translation>プレイテスト %1</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>最長プレイ時間</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>期待する結果</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>期待する結果</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝利する</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>敗北する</translation>
    </message>
    <message>
        <source>Is never seen</source>
        <translation>一度も見つからない</translation>
    </message>
    <message>
        <source>Is never hurt</source>
        <translation>一度もダメージを受けない</translation>
    </message>
    <message>
        <source>Nobody is stuck</source>
        <translation>誰も立ち往生しない</translation>
    </message>
    <message>
        <source>Reaches a state</source>
        <translation>状態に到達する</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>at any time</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>within </source>
        <translation>制限 </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>rehearsal::PlaytestsPanel</name>
    <message>
        <source>Playtest</source>
        <translation>プレイテスト</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Time in a run, of all characters</source>
        <translation>1プレイ中の時間 (全キャラクター)</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>No heatmap</source>
        <translation>ヒートマップなし</translation>
    </message>
    <message>
        <source>Where they go</source>
        <translation>通った場所</translation>
    </message>
    <message>
        <source>Where they see</source>
        <translation>見た場所</translation>
    </message>
    <message>
        <source>Where they die</source>
        <translation>倒れた場所</translation>
    </message>
    <message>
        <source>Where they get stuck</source>
        <translation>立ち往生した場所</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1 of %2 passed; %3% won</source>
        <translation>%2 回中 %1 回合格、勝率 %3%</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>Running: %1 of %2 done.</source>
        <translation>実行中: %1 / %2 完了。</translation>
    </message>
    <message>
        <source>Play, then save the run as a playtest.</source>
        <translation>プレイしてから、プレイテストとして保存してください。</translation>
    </message>
    <message>
        <source>They have not been run yet.</source>
        <translation>まだ実行されていません。</translation>
    </message>
    <message>
        <source>The level has changed since they ran.</source>
        <translation>実行後にレベルが変更されています。</translation>
    </message>
    <message>
        <source>All passed.</source>
        <translation>すべて合格しました。</translation>
    </message>
    <message>
        <source>Click a failure to go to its moment.</source>
        <translation>失敗をクリックするとその時点へ移動します。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 s, %2%</source>
        <translation>%1 秒、%2%</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>seldom</source>
        <translation>少ない</translation>
    </message>
    <message>
        <source>often</source>
        <translation>多い</translation>
    </message>
</context>
<context>
    <name>rehearsal::PrefabsPanel</name>
    <message>
        <source>Prefabs</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>%1: drag it onto the level, or click here and then there</source>
        <translation>%1: レベルへドラッグするか、ここをクリックしてから配置先をクリック</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>マクロ</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外観</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreviewPanel</name>
    <message>
        <source>What to show</source>
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (他 %2 件)</translation>
    </message>
    <message>
        <source>Replaying; %1 takes over. %2</source>
        <translation>リプレイ中。%1 で操作を引き継ぎます。%2</translation>
    </message>
    <message>
        <source>%1. %2 takes back a move.</source>
        <translation>%1。%2 で一手戻します。</translation>
    </message>
    <message>
        <source>Drag in a Wanderer to see it walk.</source>
        <translation>Wanderer をドラッグして置くと歩き出します。</translation>
    </message>
    <message>
        <source>%1 gives the keyboard back.</source>
        <translation>%1 で操作を終了します。</translation>
    </message>
    <message>
        <source>%1 takes control of the selected character or the player.</source>
        <translation>%1 で選択中のキャラクターかプレイヤーを操作します。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreviewView</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>rehearsal::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
</context>
<context>
    <name>rehearsal::PulseBox</name>
    <message>
        <source>Not running</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>現在: %1</translation>
    </message>
    <message>
        <source>No transition leads out of this state.</source>
        <translation>この状態から出る遷移はありません。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
</context>
<context>
    <name>rehearsal::ReplaceBar</name>
    <message>
        <source>All layers</source>
        <translation>すべてのレイヤー</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Click here, and then pick a tile in Tiles or right-click one in the level</source>
        <translation>ここをクリックしてから、「タイル」で選ぶか、レベル上のタイルを右クリック</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation>タイルを選ぶ</translation>
    </message>
</context>
<context>
    <name>rehearsal::ReplayBar</name>
    <message>
        <source>Play or pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Position in the history</source>
        <translation>履歴内の位置</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 / %2: %3</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>最初</translation>
    </message>
</context>
<context>
    <name>rehearsal::Session</name>
    <message>
        <source>%1 cannot be saved there.</source>
        <translation>%1 はその場所に保存できません。</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first, or choose another name.</source>
        <translation>%1 は別のタブで開かれています。先に閉じるか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>%1 was not saved. Your work is still open.</source>
        <translation>%1 は保存されませんでした。作業内容は開いたままです。</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 を開けません。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>無題 %1</translation>
    </message>
    <message>
        <source>The level cannot be made.</source>
        <translation>レベルを作成できません。</translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation>%1 は使用できません。</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存しています…</translation>
    </message>
    <message>
        <source>Changing %1…</source>
        <translation>%1 を変更しています…</translation>
    </message>
    <message>
        <source>Closing %1…</source>
        <translation>%1 を閉じています…</translation>
    </message>
</context>
<context>
    <name>rehearsal::SheetDialog</name>
    <message>
        <source>Tile width</source>
        <translation>タイルの幅</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>タイルの高さ</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Give the level this tile size</source>
        <translation>このタイルサイズをレベルに適用</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>タイルセットを追加</translation>
    </message>
    <message>
        <source>Tileset Grid</source>
        <translation>タイルセットのグリッド</translation>
    </message>
    <message>
        <source>New Tileset</source>
        <translation>新規タイルセット</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>タイルサイズ</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>余白(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>間隔(&amp;S)</translation>
    </message>
    <message>
        <source>%1 × %2 tiles. Red parts of the picture are not used.</source>
        <translation>%1 × %2 タイル。画像の赤い部分は使われません。</translation>
    </message>
    <message>
        <source>No whole tile fits.</source>
        <translation>タイルが1つも収まりません。</translation>
    </message>
</context>
<context>
    <name>rehearsal::ShortcutsPage</name>
    <message>
        <source>Only changed</source>
        <translation>変更済みのみ</translation>
    </message>
    <message>
        <source>Keep the others</source>
        <translation>既存のものを残す</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>名前で検索</translation>
    </message>
    <message>
        <source>Or click here and press a key</source>
        <translation>またはここをクリックしてキーを押す</translation>
    </message>
    <message>
        <source>Click here, then press a key or button</source>
        <translation>ここをクリックしてキーかボタンを押す</translation>
    </message>
    <message>
        <source>Takes a key, an extra mouse button or a turn of the wheel</source>
        <translation>キー、マウスの追加ボタン、ホイールの回転が使えます</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>新しいショートカット</translation>
    </message>
    <message>
        <source>Adds the shortcut to those that the action has</source>
        <translation>アクションの既存のショートカットに追加します</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>2ストローク</translation>
    </message>
    <message>
        <source>Two keys, one after the other</source>
        <translation>2つのキーを順に押します</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Keymaps (*.json)</source>
        <translation>キーマップ (*.json)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Import Shortcuts</source>
        <translation>ショートカットをインポート</translation>
    </message>
    <message>
        <source>The shortcuts stay as they were.</source>
        <translation>ショートカットは変更されていません。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Export Shortcuts</source>
        <translation>ショートカットをエクスポート</translation>
    </message>
    <message>
        <source>The shortcuts were not exported.</source>
        <translation>ショートカットはエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>The other action loses the shortcut</source>
        <translation>もう一方のアクションからこのショートカットを外します</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>The other action gets this one&apos;s shortcut</source>
        <translation>もう一方のアクションにこちらのショートカットを割り当てます</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 opens the %2 menu.</source>
        <translation>%1 は「%2」メニューを開きます。</translation>
    </message>
    <message>
        <source>%1 is already used by %2.</source>
        <translation>%1 はすでに %2 で使われています。</translation>
    </message>
</context>
<context>
    <name>rehearsal::SolveBar</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>Can the player get through? Solve finds out.</source>
        <translation>プレイヤーはクリアできるでしょうか? 「攻略を探索」で調べられます。</translation>
    </message>
</context>
<context>
    <name>rehearsal::Solving</name>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>Searching: so far %1.</source>
        <translation>探索中: 現時点で%1。</translation>
    </message>
    <message>
        <source>The level cannot be run: %1</source>
        <translation>レベルを実行できません: %1</translation>
    </message>
    <message>
        <source>Yes, unseen: %1.</source>
        <translation>見つからずにクリア可能: %1。</translation>
    </message>
    <message>
        <source>Yes: %1.</source>
        <translation>クリア可能: %1。</translation>
    </message>
    <message>
        <source>Impossible: %1.</source>
        <translation>クリア不可能: %1。</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>不明: %1。</translation>
    </message>
    <message>
        <source>Unknown: the search was cancelled; %1.</source>
        <translation>不明: 探索はキャンセルされました。%1。</translation>
    </message>
</context>
<context>
    <name>rehearsal::StartPage</name>
    <message>
        <source>New Top-down</source>
        <translation>新規トップダウン</translation>
    </message>
    <message>
        <source>New Platformer</source>
        <translation>新規プラットフォーマー</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新規…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草原</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>ステルス</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>プラットフォーマー</translation>
    </message>
    <message>
        <source>Recent levels</source>
        <translation>最近使ったレベル</translation>
    </message>
    <message>
        <source>The characters play the level while you edit it.</source>
        <translation>編集している間も、キャラクターがレベルをプレイします。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>%1  —  %2</source>
        <translation>%1  —  %2</translation>
    </message>
    <message>
        <source>Levels that you open or save are listed here.</source>
        <translation>開いたり保存したりしたレベルがここに表示されます。</translation>
    </message>
</context>
<context>
    <name>rehearsal::StatusBar</name>
    <message>
        <source>Tile %1, %2</source>
        <translation>タイル %1, %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
</context>
<context>
    <name>rehearsal::TerrainPage</name>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>地形セット</translation>
    </message>
    <message>
        <source>Make a set by dragging over its block of tiles</source>
        <translation>タイルのブロックをドラッグしてセットを作成</translation>
    </message>
    <message>
        <source>New empty set</source>
        <translation>空のセットを新規作成</translation>
    </message>
    <message>
        <source>Corner Set</source>
        <translation>コーナーセット</translation>
    </message>
    <message>
        <source>Edge Set</source>
        <translation>エッジセット</translation>
    </message>
    <message>
        <source>Mixed Set</source>
        <translation>混合セット</translation>
    </message>
    <message>
        <source>Remove the set</source>
        <translation>セットを削除</translation>
    </message>
    <message>
        <source>Drag to mark corners or edges. Right-drag clears.</source>
        <translation>ドラッグでコーナーやエッジをマークします。右ドラッグで消去します。</translation>
    </message>
    <message>
        <source>Choose the terrain&apos;s colour</source>
        <translation>地形の色を選択</translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation>地形を追加</translation>
    </message>
    <message>
        <source>Remove the terrain</source>
        <translation>地形を削除</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>セット %1</translation>
    </message>
    <message>
        <source>Drag over a terrain&apos;s block</source>
        <translation>地形のブロックをドラッグ</translation>
    </message>
</context>
<context>
    <name>rehearsal::TerrainPanel</name>
    <message>
        <source>No terrains yet. Drag over a terrain&apos;s block in Tiles, and press Make Terrain.</source>
        <translation>地形はまだありません。「タイル」で地形のブロックをドラッグし、「地形を作成」を押してください。</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Erase %1</source>
        <translation>%1 を消去</translation>
    </message>
</context>
<context>
    <name>rehearsal::TileSheet</name>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
</context>
<context>
    <name>rehearsal::TilesPanel</name>
    <message>
        <source>Drop a picture on the window to make a tileset of it.</source>
        <translation>ウィンドウに画像をドロップするとタイルセットになります。</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>No tilesets</source>
        <translation>タイルセットなし</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (見つかりません)</translation>
    </message>
</context>
<context>
    <name>rehearsal::TilesetEditor</name>
    <message>
        <source>Pick tiles to edit their class, probability and properties in the inspector.</source>
        <translation>タイルを選ぶと、クラス、確率、プロパティをインスペクターで編集できます。</translation>
    </message>
    <message>
        <source>Drag over tiles to make them solid, and again to let characters through.</source>
        <translation>タイルをドラッグすると通行不可に、もう一度で通行可能になります。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>通行不可</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>当たり判定</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
</context>
<context>
    <name>rehearsal::TimelinePanel</name>
    <message>
        <source>Drag to scrub. Click a change of state to see why it happened.</source>
        <translation>ドラッグで時間を移動します。状態の変化をクリックすると理由が表示されます。</translation>
    </message>
</context>
<context>
    <name>rehearsal::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
</context>
<context>
    <name>rehearsal::ValueEditor</name>
    <message>
        <source>%1 (from %2 to %3)</source>
        <translation>%1 (%2～%3)</translation>
    </message>
    <message>
        <source>Pick it on the canvas</source>
        <translation>キャンバス上で選ぶ</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>色を選択</translation>
    </message>
    <message>
        <source>various</source>
        <translation>複数の値</translation>
    </message>
</context>
</TS>
