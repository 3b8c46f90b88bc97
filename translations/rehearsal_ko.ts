<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>이전 레벨(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>선택 해제(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>실제 크기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>레벨에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>격자 표시(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>타일(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Prefabs</source>
        <translation>프리팹(&amp;P)</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>미리 보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Select Objects</source>
        <translation>오브젝트 선택(&amp;S)</translation>
    </message>
    <message>
        <source>Stamp &amp;Brush</source>
        <translation>스탬프 브러시(&amp;B)</translation>
    </message>
    <message>
        <source>Bucket &amp;Fill</source>
        <translation>채우기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>지우개(&amp;E)</translation>
    </message>
    <message>
        <source>Layer &amp;Above</source>
        <translation>위 레이어(&amp;A)</translation>
    </message>
    <message>
        <source>Layer &amp;Below</source>
        <translation>아래 레이어(&amp;B)</translation>
    </message>
    <message>
        <source>Show or &amp;Hide Layer</source>
        <translation>레이어 표시/숨기기(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Layer</source>
        <translation>레이어 잠금/해제(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>오브젝트(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>좌우 뒤집기(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>상하 뒤집기(&amp;V)</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>왼쪽으로 조금 이동</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>오른쪽으로 조금 이동</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>위로 조금 이동</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>아래로 조금 이동</translation>
    </message>
    <message>
        <source>Move a Tile Left</source>
        <translation>왼쪽으로 한 타일 이동</translation>
    </message>
    <message>
        <source>Move a Tile Right</source>
        <translation>오른쪽으로 한 타일 이동</translation>
    </message>
    <message>
        <source>Move a Tile Up</source>
        <translation>위로 한 타일 이동</translation>
    </message>
    <message>
        <source>Move a Tile Down</source>
        <translation>아래로 한 타일 이동</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>재생/일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>한 단계 진행(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>다시 시작(&amp;R)</translation>
    </message>
    <message>
        <source>Show What Is &amp;Solid</source>
        <translation>통과 불가 영역 표시(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Solid Layer</source>
        <translation>통과 불가 레이어(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>빠르게(&amp;A)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>느리게(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Take Control</source>
        <translation>직접 조작(&amp;T)</translation>
    </message>
    <message>
        <source>Sa&amp;ve Run…</source>
        <translation>플레이 기록 저장(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Follow Character</source>
        <translation>캐릭터 따라가기(&amp;F)</translation>
    </message>
    <message>
        <source>Show Sprites</source>
        <translation>스프라이트 표시</translation>
    </message>
    <message>
        <source>Show State Colours</source>
        <translation>상태 색상 표시</translation>
    </message>
    <message>
        <source>Show State Names</source>
        <translation>상태 이름 표시</translation>
    </message>
    <message>
        <source>Show Sight Cones</source>
        <translation>시야 표시</translation>
    </message>
    <message>
        <source>Show Paths</source>
        <translation>경로 표시</translation>
    </message>
    <message>
        <source>Show Health</source>
        <translation>체력 표시</translation>
    </message>
    <message>
        <source>In the preview</source>
        <translation>미리 보기에서</translation>
    </message>
    <message>
        <source>Move Left</source>
        <translation>왼쪽으로 이동</translation>
    </message>
    <message>
        <source>Move Right</source>
        <translation>오른쪽으로 이동</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>점프</translation>
    </message>
    <message>
        <source>Special Attack</source>
        <translation>특수 공격</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>대시</translation>
    </message>
    <message>
        <source>Swap Weapon</source>
        <translation>무기 교체</translation>
    </message>
    <message>
        <source>Interact</source>
        <translation>상호 작용</translation>
    </message>
    <message>
        <source>Take Back a Move</source>
        <translation>한 수 무르기</translation>
    </message>
    <message>
        <source>Replay the Run</source>
        <translation>플레이 다시 보기</translation>
    </message>
    <message>
        <source>Stop Replay or Give Back Control</source>
        <translation>리플레이 중지/조작 종료</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation>제자리에 붙여넣기(&amp;L)</translation>
    </message>
    <message>
        <source>Duplicat&amp;e</source>
        <translation>복제(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>선택 반전(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Find and Replace Tiles</source>
        <translation>타일 찾기 및 바꾸기(&amp;F)</translation>
    </message>
    <message>
        <source>Preference&amp;s…</source>
        <translation>환경 설정(&amp;S)…</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>캔버스에서</translation>
    </message>
    <message>
        <source>Cancel Drag, Tool or Selection</source>
        <translation>드래그, 도구 또는 선택 취소</translation>
    </message>
    <message>
        <source>Finish Drawing</source>
        <translation>그리기 마치기</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>새로 만들기(&amp;N)…</translation>
    </message>
    <message>
        <source>New &amp;Top-down Level</source>
        <translation>새 탑다운 레벨(&amp;T)</translation>
    </message>
    <message>
        <source>New Plat&amp;former Level</source>
        <translation>새 플랫포머 레벨(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Clear Recent Files</source>
        <translation>최근 파일 목록 지우기(&amp;C)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>Reopen C&amp;losed Level</source>
        <translation>닫은 레벨 다시 열기(&amp;L)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>샘플 열기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Meadow Sample</source>
        <translation>초원 샘플(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Stealth Sample</source>
        <translation>잠입 샘플(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Platformer Sample</source>
        <translation>플랫포머 샘플(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export as Image…</source>
        <translation>이미지로 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <translation>다음 레벨(&amp;X)</translation>
    </message>
    <message>
        <source>Start Pa&amp;ge</source>
        <translation>시작 페이지(&amp;G)</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>레이어(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;Tile Layer</source>
        <translation>새 타일 레이어(&amp;T)</translation>
    </message>
    <message>
        <source>New &amp;Object Layer</source>
        <translation>새 오브젝트 레이어(&amp;O)</translation>
    </message>
    <message>
        <source>New &amp;Image Layer</source>
        <translation>새 이미지 레이어(&amp;I)</translation>
    </message>
    <message>
        <source>New &amp;Group</source>
        <translation>새 그룹(&amp;G)</translation>
    </message>
    <message>
        <source>New Layer by &amp;Copy</source>
        <translation>복사하여 새 레이어로(&amp;C)</translation>
    </message>
    <message>
        <source>New Layer by C&amp;ut</source>
        <translation>잘라내어 새 레이어로(&amp;U)</translation>
    </message>
    <message>
        <source>R&amp;ename Layer</source>
        <translation>레이어 이름 바꾸기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation>레이어 복제(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Merge Layer Down</source>
        <translation>아래 레이어와 병합(&amp;M)</translation>
    </message>
    <message>
        <source>Dele&amp;te Layer</source>
        <translation>레이어 삭제(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Group Layers</source>
        <translation>레이어 그룹화(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>그룹 해제(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation>레이어 올리기(&amp;R)</translation>
    </message>
    <message>
        <source>Lo&amp;wer Layer</source>
        <translation>레이어 내리기(&amp;W)</translation>
    </message>
    <message>
        <source>Show or Hide &amp;Other Layers</source>
        <translation>다른 레이어 표시/숨기기(&amp;O)</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock Other Layers</source>
        <translation>다른 레이어 잠금/해제(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Add Tileset…</source>
        <translation>타일셋 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>T&amp;ileset Properties</source>
        <translation>타일셋 속성(&amp;I)</translation>
    </message>
    <message>
        <source>Tileset &amp;Grid…</source>
        <translation>타일셋 격자(&amp;G)…</translation>
    </message>
    <message>
        <source>Add Pictures to C&amp;ollection…</source>
        <translation>컬렉션에 이미지 추가(&amp;O)…</translation>
    </message>
    <message>
        <source>Move Tileset to Its Own &amp;File</source>
        <translation>타일셋을 별도 파일로 이동(&amp;F)</translation>
    </message>
    <message>
        <source>Re&amp;move Tileset</source>
        <translation>타일셋 제거(&amp;M)</translation>
    </message>
    <message>
        <source>Leve&amp;l</source>
        <translation>레벨(&amp;L)</translation>
    </message>
    <message>
        <source>Level &amp;Properties</source>
        <translation>레벨 속성(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Resize Level…</source>
        <translation>레벨 크기 조정(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>선택 영역으로 자르기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Next Tileset</source>
        <translation>다음 타일셋(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tileset</source>
        <translation>이전 타일셋(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;load Pictures</source>
        <translation>이미지 다시 불러오기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Solid Tiles</source>
        <translation>통과 불가 타일(&amp;S)</translation>
    </message>
    <message>
        <source>Make &amp;Terrain of Picked Tiles</source>
        <translation>고른 타일로 지형 만들기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Align and Distribute</source>
        <translation>정렬 및 분배(&amp;A)</translation>
    </message>
    <message>
        <source>Align &amp;Left Edges</source>
        <translation>왼쪽 맞춤(&amp;L)</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>가로 가운데 맞춤(&amp;C)</translation>
    </message>
    <message>
        <source>Align &amp;Right Edges</source>
        <translation>오른쪽 맞춤(&amp;R)</translation>
    </message>
    <message>
        <source>Align &amp;Tops</source>
        <translation>위쪽 맞춤(&amp;T)</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>세로 가운데 맞춤(&amp;M)</translation>
    </message>
    <message>
        <source>Align &amp;Bottoms</source>
        <translation>아래쪽 맞춤(&amp;B)</translation>
    </message>
    <message>
        <source>Distribute &amp;Horizontally</source>
        <translation>가로로 분배(&amp;H)</translation>
    </message>
    <message>
        <source>Distribute &amp;Vertically</source>
        <translation>세로로 분배(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>오른쪽으로 회전(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>왼쪽으로 회전(&amp;L)</translation>
    </message>
    <message>
        <source>Ra&amp;ise</source>
        <translation>앞으로(&amp;I)</translation>
    </message>
    <message>
        <source>Lo&amp;wer</source>
        <translation>뒤로(&amp;W)</translation>
    </message>
    <message>
        <source>Raise to &amp;Top</source>
        <translation>맨 앞으로(&amp;T)</translation>
    </message>
    <message>
        <source>Lower to &amp;Bottom</source>
        <translation>맨 뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation>점(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Join Points</source>
        <translation>점 합치기(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Split Sides</source>
        <translation>변 나누기(&amp;S)</translation>
    </message>
    <message>
        <source>Delete S&amp;ide</source>
        <translation>변 삭제(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Extend Line</source>
        <translation>선 연장(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Close or Open Line</source>
        <translation>선 닫기/열기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Make Prefab</source>
        <translation>프리팹 만들기(&amp;M)</translation>
    </message>
    <message>
        <source>A&amp;pply to Prefab</source>
        <translation>프리팹에 적용(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;set to Prefab</source>
        <translation>프리팹으로 되돌리기(&amp;S)</translation>
    </message>
    <message>
        <source>Detach &amp;from Prefab</source>
        <translation>프리팹에서 분리(&amp;F)</translation>
    </message>
    <message>
        <source>Store Stamp 1</source>
        <translation>스탬프 1 저장</translation>
    </message>
    <message>
        <source>Use Stamp 1</source>
        <translation>스탬프 1 사용</translation>
    </message>
    <message>
        <source>Store Stamp 2</source>
        <translation>스탬프 2 저장</translation>
    </message>
    <message>
        <source>Use Stamp 2</source>
        <translation>스탬프 2 사용</translation>
    </message>
    <message>
        <source>Store Stamp 3</source>
        <translation>스탬프 3 저장</translation>
    </message>
    <message>
        <source>Use Stamp 3</source>
        <translation>스탬프 3 사용</translation>
    </message>
    <message>
        <source>Store Stamp 4</source>
        <translation>스탬프 4 저장</translation>
    </message>
    <message>
        <source>Use Stamp 4</source>
        <translation>스탬프 4 사용</translation>
    </message>
    <message>
        <source>Store Stamp 5</source>
        <translation>스탬프 5 저장</translation>
    </message>
    <message>
        <source>Use Stamp 5</source>
        <translation>스탬프 5 사용</translation>
    </message>
    <message>
        <source>Store Stamp 6</source>
        <translation>스탬프 6 저장</translation>
    </message>
    <message>
        <source>Use Stamp 6</source>
        <translation>스탬프 6 사용</translation>
    </message>
    <message>
        <source>Store Stamp 7</source>
        <translation>스탬프 7 저장</translation>
    </message>
    <message>
        <source>Use Stamp 7</source>
        <translation>스탬프 7 사용</translation>
    </message>
    <message>
        <source>Store Stamp 8</source>
        <translation>스탬프 8 저장</translation>
    </message>
    <message>
        <source>Use Stamp 8</source>
        <translation>스탬프 8 사용</translation>
    </message>
    <message>
        <source>Store Stamp 9</source>
        <translation>스탬프 9 저장</translation>
    </message>
    <message>
        <source>Use Stamp 9</source>
        <translation>스탬프 9 사용</translation>
    </message>
    <message>
        <source>Store&amp;d Stamps</source>
        <translation>저장된 스탬프(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Terrain Brush</source>
        <translation>지형 브러시(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;hape Fill</source>
        <translation>도형 채우기(&amp;H)</translation>
    </message>
    <message>
        <source>Select &amp;Area</source>
        <translation>영역 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Magic &amp;Wand</source>
        <translation>마술봉(&amp;W)</translation>
    </message>
    <message>
        <source>Select Sa&amp;me Tile</source>
        <translation>같은 타일 선택(&amp;M)</translation>
    </message>
    <message>
        <source>Ra&amp;ndom Tiles</source>
        <translation>무작위 타일(&amp;N)</translation>
    </message>
    <message>
        <source>Shape Fill Draws Ellipses</source>
        <translation>도형 채우기로 타원 그리기</translation>
    </message>
    <message>
        <source>Edit P&amp;oints</source>
        <translation>점 편집(&amp;O)</translation>
    </message>
    <message>
        <source>Draw &amp;Rectangle</source>
        <translation>사각형 그리기(&amp;R)</translation>
    </message>
    <message>
        <source>Place Po&amp;int</source>
        <translation>점 배치(&amp;I)</translation>
    </message>
    <message>
        <source>Draw E&amp;llipse</source>
        <translation>타원 그리기(&amp;L)</translation>
    </message>
    <message>
        <source>Draw &amp;Capsule</source>
        <translation>캡슐 그리기(&amp;C)</translation>
    </message>
    <message>
        <source>Draw &amp;Polygon</source>
        <translation>다각형 그리기(&amp;P)</translation>
    </message>
    <message>
        <source>Place Tile</source>
        <translation>타일 배치</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>프리팹 배치</translation>
    </message>
    <message>
        <source>Place Te&amp;xt</source>
        <translation>텍스트 배치(&amp;X)</translation>
    </message>
    <message>
        <source>Draw Ro&amp;ute</source>
        <translation>순찰로 그리기(&amp;U)</translation>
    </message>
    <message>
        <source>Offset La&amp;yers</source>
        <translation>레이어 오프셋(&amp;Y)</translation>
    </message>
    <message>
        <source>Show All &amp;Links</source>
        <translation>모든 링크 표시(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Highlight Current Layer</source>
        <translation>현재 레이어 강조(&amp;H)</translation>
    </message>
    <message>
        <source>S&amp;napping</source>
        <translation>스냅(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;No Snapping</source>
        <translation>스냅 안 함(&amp;N)</translation>
    </message>
    <message>
        <source>Snap to &amp;Pixels</source>
        <translation>픽셀에 스냅(&amp;P)</translation>
    </message>
    <message>
        <source>Snap to &amp;Fine Grid</source>
        <translation>미세 격자에 스냅(&amp;F)</translation>
    </message>
    <message>
        <source>Snap to &amp;Grid</source>
        <translation>격자에 스냅(&amp;G)</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>레이어(&amp;Y)</translation>
    </message>
    <message>
        <source>O&amp;bjects</source>
        <translation>오브젝트(&amp;B)</translation>
    </message>
    <message>
        <source>Histo&amp;ry</source>
        <translation>작업 내역(&amp;R)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>미니맵(&amp;M)</translation>
    </message>
    <message>
        <source>Inspe&amp;ctor</source>
        <translation>인스펙터(&amp;C)</translation>
    </message>
    <message>
        <source>Tileset &amp;Editor</source>
        <translation>타일셋 편집기(&amp;E)</translation>
    </message>
    <message>
        <source>Hi&amp;de or Show All Panels</source>
        <translation>모든 패널 숨기기/표시(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Behaviour</source>
        <translation>행동(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Edit Behaviour</source>
        <translation>행동 편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New Behaviour</source>
        <translation>새 행동(&amp;N)</translation>
    </message>
    <message>
        <source>Make &amp;Unique</source>
        <translation>고유하게 만들기(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Add State</source>
        <translation>상태 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Pause on Entering This State</source>
        <translation>이 상태에 진입하면 일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fit Graph</source>
        <translation>그래프에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>한 단계 뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;kip a Second</source>
        <translation>1초 건너뛰기(&amp;K)</translation>
    </message>
    <message>
        <source>Rewi&amp;nd a Second</source>
        <translation>1초 되감기(&amp;N)</translation>
    </message>
    <message>
        <source>S&amp;how Event</source>
        <translation>이벤트 표시(&amp;H)</translation>
    </message>
    <message>
        <source>Show Trails</source>
        <translation>궤적 표시</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Behavio&amp;ur</source>
        <translation>행동(&amp;U)</translation>
    </message>
    <message>
        <source>Replay &amp;History</source>
        <translation>작업 내역 재생(&amp;H)</translation>
    </message>
    <message>
        <source>Clear Histor&amp;y…</source>
        <translation>작업 내역 지우기(&amp;Y)…</translation>
    </message>
    <message>
        <source>Pan While Held</source>
        <translation>누르는 동안 화면 이동</translation>
    </message>
    <message numerus="yes">
        <source>Recording a macro in %1: %n step(s)</source>
        <translation>
            <numerusform>%1에서 매크로 기록 중: %n단계</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Macros</source>
        <translation>매크로(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Record Macro</source>
        <translation>매크로 기록(&amp;R)</translation>
    </message>
    <message>
        <source>Repeat &amp;Last Command</source>
        <translation>마지막 명령 반복(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Manage Macros…</source>
        <translation>매크로 관리(&amp;M)…</translation>
    </message>
    <message>
        <source>Command Palette…</source>
        <translation>명령 팔레트…</translation>
    </message>
    <message>
        <source>Go to Object or Layer…</source>
        <translation>오브젝트 또는 레이어로 이동…</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>검사(&amp;C)</translation>
    </message>
    <message>
        <source>Show &amp;Problems</source>
        <translation>문제 표시(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>공략 탐색(&amp;S)</translation>
    </message>
    <message>
        <source>Solve &amp;Unseen</source>
        <translation>들키지 않는 공략 탐색(&amp;U)</translation>
    </message>
    <message>
        <source>Save Run as Play&amp;test</source>
        <translation>플레이를 플레이테스트로 저장(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New Playtest for the Solver</source>
        <translation>솔버용 새 플레이테스트(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit Playtest…</source>
        <translation>플레이테스트 편집(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Run Playtests</source>
        <translation>플레이테스트 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Export &amp;Heatmap…</source>
        <translation>히트맵 내보내기(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Open Run…</source>
        <translation>플레이 기록 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>플레이테스트</translation>
    </message>
    <message>
        <source>The playtest was not saved.</source>
        <translation>플레이테스트가 저장되지 않았습니다.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장됨</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>다시 실행(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>실행 취소(&amp;U): %1</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>타일셋 추가</translation>
    </message>
    <message>
        <source>Pictures and tilesets (*.png *.jpg *.jpeg *.bmp *.gif *.tsx *.tsj *.json);;All files (*)</source>
        <translation>이미지 및 타일셋 (*.png *.jpg *.jpeg *.bmp *.gif *.tsx *.tsj *.json);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Add Pictures to Collection</source>
        <translation>컬렉션에 이미지 추가</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif);;All files (*)</source>
        <translation>이미지 (*.png *.jpg *.jpeg *.bmp *.gif);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Name the Macro</source>
        <translation>매크로 이름 지정</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>매크로</translation>
    </message>
    <message>
        <source>The macro was not saved.</source>
        <translation>매크로가 저장되지 않았습니다.</translation>
    </message>
    <message>
        <source>Stop and Name…</source>
        <translation>중지하고 이름 지정…</translation>
    </message>
    <message>
        <source>Stop &amp;Recording…</source>
        <translation>기록 중지(&amp;R)…</translation>
    </message>
    <message>
        <source>Move to &amp;Layer</source>
        <translation>레이어로 이동(&amp;L)</translation>
    </message>
    <message>
        <source>Stored as stamp %1.</source>
        <translation>스탬프 %1에 저장했습니다.</translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation>다음 패널</translation>
    </message>
    <message>
        <source>Previous Panel</source>
        <translation>이전 패널</translation>
    </message>
    <message>
        <source>Saving the macro…</source>
        <translation>매크로 저장 중…</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>Clear the Link</source>
        <translation>링크 지우기</translation>
    </message>
    <message>
        <source>another layer has the same id, %1</source>
        <translation>다른 레이어가 같은 ID(%1)를 사용합니다</translation>
    </message>
    <message>
        <source>another object has the same id, %1</source>
        <translation>다른 오브젝트가 같은 ID(%1)를 사용합니다</translation>
    </message>
    <message>
        <source>Give It a New Id</source>
        <translation>새 ID 부여</translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, which nothing gives</source>
        <translation>%1에 &quot;%2&quot;이(가) 필요하지만 얻을 곳이 없습니다</translation>
    </message>
    <message>
        <source>%1 waits for &quot;%2&quot;, which nothing sends</source>
        <translation>%1이(가) &quot;%2&quot; 신호를 기다리지만 보내는 곳이 없습니다</translation>
    </message>
    <message>
        <source>the key &quot;%2&quot; is behind the door it opens, %1</source>
        <translation>열쇠 &quot;%2&quot;이(가) 그 열쇠로 여는 문 %1 뒤에 있습니다</translation>
    </message>
    <message>
        <source>the trigger for &quot;%2&quot; is behind the door it opens, %1</source>
        <translation>&quot;%2&quot;의 트리거가 그 트리거로 여는 문 %1 뒤에 있습니다</translation>
    </message>
    <message>
        <source>%1 opens only with %2, which is out of reach</source>
        <translation>%1을(를) 열려면 %2이(가) 필요하지만 닿을 수 없습니다</translation>
    </message>
    <message>
        <source>every way to %1 leads through a hazard</source>
        <translation>%1(으)로 가는 모든 길이 위험 요소를 지납니다</translation>
    </message>
    <message>
        <source>walls leave the player no way to %1</source>
        <translation>벽에 막혀 플레이어가 %1(으)로 갈 수 없습니다</translation>
    </message>
    <message>
        <source>the level has no player</source>
        <translation>레벨에 플레이어가 없습니다</translation>
    </message>
    <message>
        <source>the level has no goal</source>
        <translation>레벨에 목표 지점이 없습니다</translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, and %3</source>
        <translation>%1에 &quot;%2&quot;이(가) 필요하지만 %3</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>it starts inside a wall</source>
        <translation>벽 안에서 시작합니다</translation>
    </message>
    <message>
        <source>Move It Out</source>
        <translation>밖으로 옮기기</translation>
    </message>
    <message>
        <source>the route of %1 goes through a wall after its point %2</source>
        <translation>%1의 순찰로가 %2번 점 다음에서 벽을 통과합니다</translation>
    </message>
    <message>
        <source>it needs &quot;%1&quot;, and the level has no such key</source>
        <translation>&quot;%1&quot;이(가) 필요하지만 레벨에 그런 열쇠가 없습니다</translation>
    </message>
    <message>
        <source>it waits for the signal &quot;%1&quot;, which nothing sends</source>
        <translation>&quot;%1&quot; 신호를 기다리지만 보내는 곳이 없습니다</translation>
    </message>
    <message>
        <source>it is unreachable: %1</source>
        <translation>도달할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>it is unreachable</source>
        <translation>도달할 수 없습니다</translation>
    </message>
    <message>
        <source>the way to %1 is higher or further than the player can jump</source>
        <translation>%1(으)로 가는 길이 플레이어가 점프하기에 너무 높거나 멉니다</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Wrote %1</source>
        <translation>%1 작성됨</translation>
    </message>
    <message>
        <source>Infinite %3 map, tiles of %4 x %5 pixels</source>
        <translation>무한 %3 맵, 타일 %4 x %5픽셀</translation>
    </message>
    <message>
        <source>%1 x %2 %3 map, tiles of %4 x %5 pixels</source>
        <translation>%1 x %2 %3 맵, 타일 %4 x %5픽셀</translation>
    </message>
    <message numerus="yes">
        <source>%n tileset(s)</source>
        <translation>
            <numerusform>타일셋 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>레이어 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>오브젝트 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solid cell(s)</source>
        <translation>
            <numerusform>통과 불가 셀 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>the name must end in .png</source>
        <translation>이름은 .png로 끝나야 합니다</translation>
    </message>
    <message>
        <source>Summarise a level</source>
        <translation>레벨 요약</translation>
    </message>
    <message>
        <source>Write a map, tileset or template in the format that OUT&apos;s extension names</source>
        <translation>맵, 타일셋 또는 템플릿을 OUT의 확장자에 맞는 형식으로 저장</translation>
    </message>
    <message>
        <source>One JSON command a line</source>
        <translation>한 줄에 JSON 명령 하나</translation>
    </message>
    <message>
        <source>The level to write</source>
        <translation>저장할 레벨</translation>
    </message>
    <message>
        <source>Draw the visible layers as a PNG</source>
        <translation>보이는 레이어를 PNG로 그리기</translation>
    </message>
    <message>
        <source>Inspects, edits, converts, draws and runs levels without a display.</source>
        <translation>화면 없이 레벨을 검사, 편집, 변환, 렌더링, 실행합니다.</translation>
    </message>
    <message>
        <source>Print the result as one JSON value</source>
        <translation>결과를 하나의 JSON 값으로 출력</translation>
    </message>
    <message>
        <source>Run a level&apos;s characters</source>
        <translation>레벨의 캐릭터 실행</translation>
    </message>
    <message>
        <source>How long to run, at 60 a second</source>
        <translation>실행할 길이(60이 1초)</translation>
    </message>
    <message>
        <source>The most threads to use; the result is the same</source>
        <translation>사용할 최대 스레드 수(결과는 같음)</translation>
    </message>
    <message>
        <source>Write where each character is</source>
        <translation>각 캐릭터의 위치 기록</translation>
    </message>
    <message>
        <source>Trace only every Kth tick</source>
        <translation>K틱마다 한 번만 추적</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>경고: %1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>메모리가 부족합니다</translation>
    </message>
    <message>
        <source>Tick %1 of %2</source>
        <translation>틱 %1 / %2</translation>
    </message>
    <message>
        <source>For each line &quot;x1 y1 x2 y2&quot; on standard input, print the length of the shortest walk</source>
        <translation>표준 입력의 각 줄 &quot;x1 y1 x2 y2&quot;에 대해 최단 경로의 길이 출력</translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default the recording&apos;s, or 1</source>
        <translation>난수 시드(기본값은 기록의 시드 또는 1)</translation>
    </message>
    <message>
        <source>A recorded run to play</source>
        <translation>재생할 플레이 기록</translation>
    </message>
    <message>
        <source>each line must be four whole numbers: x1 y1 x2 y2</source>
        <translation>각 줄은 정수 네 개여야 합니다: x1 y1 x2 y2</translation>
    </message>
    <message>
        <source>spawning stopped at the limit of 10,000</source>
        <translation>한도인 10,000에 도달하여 스폰을 중지했습니다</translation>
    </message>
    <message numerus="yes">
        <source>%n actor(s) at tick %1, %2; hash %3</source>
        <translation>
            <numerusform>틱 %1에서 액터 %n개, %2, 해시 %3</numerusform>
        </translation>
    </message>
    <message>
        <source>this level uses &quot;%1&quot;, whose tiles get new ids; pass --others update or --others leave</source>
        <translation>이 레벨이 사용하는 &quot;%1&quot;의 타일 ID가 바뀝니다. --others update 또는 --others leave를 지정하세요</translation>
    </message>
    <message>
        <source>What to do about other levels when a tileset&apos;s layout changes</source>
        <translation>타일셋 배치가 바뀔 때 다른 레벨을 처리할 방법</translation>
    </message>
    <message>
        <source>Run an edit script or a macro, all or nothing</source>
        <translation>편집 스크립트 또는 매크로 실행(실패하면 아무것도 바꾸지 않음)</translation>
    </message>
    <message>
        <source>The ids of the selected objects, as 7,8</source>
        <translation>선택한 오브젝트의 ID(예: 7,8)</translation>
    </message>
    <message>
        <source>The selected cells, as x,y,width,height</source>
        <translation>선택한 셀(x,y,너비,높이)</translation>
    </message>
    <message>
        <source>The current layer&apos;s name or id; by default the top one</source>
        <translation>현재 레이어의 이름 또는 ID(기본값은 맨 위 레이어)</translation>
    </message>
    <message>
        <source>The cell under the cursor, as x,y</source>
        <translation>커서 아래의 셀(x,y)</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>오브젝트 %1</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>레이어 %1</translation>
    </message>
    <message>
        <source>Find what is wrong with levels</source>
        <translation>레벨의 문제 찾기</translation>
    </message>
    <message>
        <source>Search for a run that wins</source>
        <translation>승리하는 플레이 탐색</translation>
    </message>
    <message>
        <source>Write the winning run as a recording</source>
        <translation>승리한 플레이를 기록으로 저장</translation>
    </message>
    <message>
        <source>How long to search; by default 30</source>
        <translation>탐색할 시간(기본값 30)</translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default 1</source>
        <translation>난수 시드(기본값 1)</translation>
    </message>
    <message>
        <source>Win without being seen</source>
        <translation>들키지 않고 승리</translation>
    </message>
    <message>
        <source>Run saved playtests</source>
        <translation>저장된 플레이테스트 실행</translation>
    </message>
    <message>
        <source>Use the seeds from 1 to this, and not the files&apos; own</source>
        <translation>파일의 시드 대신 1부터 이 값까지의 시드 사용</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML</source>
        <translation>결과를 JUnit XML로 저장</translation>
    </message>
    <message>
        <source>Write four heatmaps of each playtest to this folder</source>
        <translation>각 플레이테스트의 히트맵 네 개를 이 폴더에 저장</translation>
    </message>
    <message>
        <source>write it as I/N, with I from 1 to N</source>
        <translation>I/N 형식으로 쓰세요(I는 1부터 N까지)</translation>
    </message>
    <message>
        <source>Do only the Ith of N equal parts, as 2/4</source>
        <translation>N등분한 것 중 I번째만 실행(예: 2/4)</translation>
    </message>
    <message>
        <source>%1: %2 of %3 passed, %4 won</source>
        <translation>%1: %3회 중 %2회 통과, %4회 승리</translation>
    </message>
    <message>
        <source>seed %1: %2</source>
        <translation>시드 %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) done</source>
        <translation>
            <numerusform>플레이 %n회 완료</numerusform>
        </translation>
    </message>
    <message>
        <source>the result would overwrite this file, which is of another kind</source>
        <translation>결과가 종류가 다른 이 파일을 덮어쓰게 됩니다</translation>
    </message>
    <message>
        <source>the result would overwrite this picture, which the level uses</source>
        <translation>레벨에서 사용하는 이 이미지를 결과가 덮어쓰게 됩니다</translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation>출력을 쓸 수 없습니다</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The clipboard holds no tiles or objects.</source>
        <translation>클립보드에 타일이나 오브젝트가 없습니다.</translation>
    </message>
    <message>
        <source>There is nothing in the selection on the chosen layers.</source>
        <translation>고른 레이어의 선택 영역에 아무것도 없습니다.</translation>
    </message>
    <message>
        <source>Select some states first.</source>
        <translation>먼저 상태를 선택하세요.</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>클립보드 읽는 중…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>there is no object with the id %1</source>
        <translation>ID가 %1인 오브젝트가 없습니다</translation>
    </message>
    <message>
        <source>there is no layer with the id %1</source>
        <translation>ID가 %1인 레이어가 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile layer</source>
        <translation>&quot;%1&quot;은(는) 타일 레이어가 아닙니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an object layer</source>
        <translation>&quot;%1&quot;은(는) 오브젝트 레이어가 아닙니다</translation>
    </message>
    <message>
        <source>text cannot contain control characters</source>
        <translation>텍스트에 제어 문자를 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>the level has no ids left</source>
        <translation>레벨에 남은 ID가 없습니다</translation>
    </message>
    <message>
        <source>that is too far to move</source>
        <translation>이동 거리가 너무 멉니다</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>오브젝트 배치</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 배치</translation>
    </message>
    <message>
        <source>nothing in the level refers to &quot;%1&quot;</source>
        <translation>레벨에 &quot;%1&quot;을(를) 참조하는 것이 없습니다</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 위치 지정</translation>
    </message>
    <message>
        <source>the cell %1, %2 is outside the layer &quot;%3&quot;</source>
        <translation>셀 %1, %2은(는) &quot;%3&quot; 레이어 밖에 있습니다</translation>
    </message>
    <message>
        <source>Erase Tiles</source>
        <translation>타일 지우기</translation>
    </message>
    <message>
        <source>Paint Tiles</source>
        <translation>타일 칠하기</translation>
    </message>
    <message>
        <source>Fill Area</source>
        <translation>영역 채우기</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field that can be set</source>
        <translation>&quot;%1&quot;은(는) 설정할 수 있는 필드가 아닙니다</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 표시</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 숨기기</translation>
    </message>
    <message>
        <source>a property needs a name</source>
        <translation>속성에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a component</source>
        <translation>&quot;%1&quot;은(는) 컴포넌트가 아닙니다</translation>
    </message>
    <message>
        <source>the level has no such tileset</source>
        <translation>레벨에 그런 타일셋이 없습니다</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot; 타일셋을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>that would be more cells than the limit of 268 million</source>
        <translation>셀 수가 한도인 2억 6800만 개를 넘게 됩니다</translation>
    </message>
    <message numerus="yes">
        <source>%n Layer(s)</source>
        <translation>
            <numerusform>레이어 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ in offset or size, so their tiles do not line up</source>
        <translation>&quot;%1&quot;과(와) &quot;%2&quot;의 오프셋이나 크기가 달라 타일이 맞지 않습니다</translation>
    </message>
    <message>
        <source>Add Layer %1</source>
        <translation>레이어 %1 추가</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 복제</translation>
    </message>
    <message>
        <source>merging takes a tile or object layer with one of its kind right below it</source>
        <translation>병합하려면 타일 또는 오브젝트 레이어 바로 아래에 같은 종류의 레이어가 있어야 합니다</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <translation>%1을(를) %2에 병합</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 이동</translation>
    </message>
    <message>
        <source>only a group can hold layers</source>
        <translation>그룹에만 레이어를 넣을 수 있습니다</translation>
    </message>
    <message>
        <source>a group cannot go inside itself</source>
        <translation>그룹을 자기 자신 안에 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 그룹화</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a group</source>
        <translation>&quot;%1&quot;은(는) 그룹이 아닙니다</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>%1 그룹 해제</translation>
    </message>
    <message>
        <source>a level needs at least one cell</source>
        <translation>레벨에는 셀이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>Resize Level to %1 × %2</source>
        <translation>레벨 크기를 %1 × %2(으)로 조정</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 다시 불러오기</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>%1 올리기</translation>
    </message>
    <message>
        <source>Lower %1</source>
        <translation>%1 내리기</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1을(를) %2(으)로 이동</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 붙여넣기</translation>
    </message>
    <message>
        <source>Paste Area</source>
        <translation>영역 붙여넣기</translation>
    </message>
    <message>
        <source>a prefab&apos;s tileset needs a file of its own; use Move Tileset to Its Own File first</source>
        <translation>프리팹의 타일셋에는 별도 파일이 필요합니다. 먼저 &apos;타일셋을 별도 파일로 이동&apos;을 사용하세요</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot; 프리팹을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>Make Prefab %1</source>
        <translation>프리팹 %1 만들기</translation>
    </message>
    <message>
        <source>%1 has no prefab</source>
        <translation>%1에는 프리팹이 없습니다</translation>
    </message>
    <message>
        <source>a link belongs to one level, so a prefab cannot hold it</source>
        <translation>링크는 한 레벨에 속하므로 프리팹에 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>Apply %1 to Its Prefab</source>
        <translation>%1을(를) 프리팹에 적용</translation>
    </message>
    <message>
        <source>Reset %1 to the Prefab</source>
        <translation>%1을(를) 프리팹으로 되돌리기</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>%1 분리</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1 뒤집기</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>%1 회전</translation>
    </message>
    <message>
        <source>a size must stay above 0</source>
        <translation>크기는 0보다 커야 합니다</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>%1 크기 조정</translation>
    </message>
    <message>
        <source>a polygon needs three points, and a polyline two</source>
        <translation>다각형에는 점 세 개, 폴리라인에는 두 개가 필요합니다</translation>
    </message>
    <message>
        <source>a tile or a text has no points</source>
        <translation>타일이나 텍스트에는 점이 없습니다</translation>
    </message>
    <message>
        <source>Reshape %1</source>
        <translation>%1 모양 변경</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1 정렬</translation>
    </message>
    <message>
        <source>it takes three objects or more to space them evenly</source>
        <translation>고르게 분배하려면 오브젝트가 세 개 이상 필요합니다</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>%1 분배</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such terrain</source>
        <translation>&quot;%1&quot;에는 그런 지형이 없습니다</translation>
    </message>
    <message>
        <source>no tile is all &quot;%1&quot;, so it cannot fill whole cells</source>
        <translation>전체가 &quot;%1&quot;인 타일이 없어 셀 전체를 채울 수 없습니다</translation>
    </message>
    <message>
        <source>Erase Terrain</source>
        <translation>지형 지우기</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>지형 칠하기</translation>
    </message>
    <message>
        <source>Copy Area</source>
        <translation>영역 복사</translation>
    </message>
    <message>
        <source>Move Area</source>
        <translation>영역 이동</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n Tile(s)</source>
        <translation>
            <numerusform>타일 %n개 바꾸기</numerusform>
        </translation>
    </message>
    <message>
        <source>no whole tile fits on the picture with that size, margin and spacing</source>
        <translation>그 크기, 여백, 간격으로는 이미지에 온전한 타일이 들어가지 않습니다</translation>
    </message>
    <message>
        <source>Add Tileset %1</source>
        <translation>타일셋 %1 추가</translation>
    </message>
    <message>
        <source>a terrain set may have %1 terrains, and needs eight marks that name them on each of its tiles</source>
        <translation>지형 세트에는 지형을 %1개까지 넣을 수 있으며, 타일마다 지형을 가리키는 표시 여덟 개가 필요합니다</translation>
    </message>
    <message>
        <source>the level already uses &quot;%1&quot;</source>
        <translation>레벨에서 이미 &quot;%1&quot;을(를) 사용합니다</translation>
    </message>
    <message>
        <source>a tileset needs a picture</source>
        <translation>타일셋에는 이미지가 필요합니다</translation>
    </message>
    <message>
        <source>pictures, with their sizes, can be added only to a collection</source>
        <translation>이미지와 그 크기는 컬렉션에만 추가할 수 있습니다</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Tile(s)</source>
        <translation>
            <numerusform>타일 %n개 추가</numerusform>
        </translation>
    </message>
    <message>
        <source>the level uses tiles of &quot;%1&quot;; erase or replace them first</source>
        <translation>레벨에서 &quot;%1&quot;의 타일을 사용합니다. 먼저 지우거나 바꾸세요</translation>
    </message>
    <message>
        <source>Remove Tileset %1</source>
        <translation>타일셋 %1 제거</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a file of its own</source>
        <translation>&quot;%1&quot;에는 이미 별도 파일이 있습니다</translation>
    </message>
    <message>
        <source>Move Tileset to %1</source>
        <translation>타일셋을 %1(으)로 이동</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a collection, and has no sheet</source>
        <translation>&quot;%1&quot;은(는) 컬렉션이므로 시트가 없습니다</translation>
    </message>
    <message>
        <source>Fit %1 to Its Picture</source>
        <translation>%1을(를) 이미지에 맞추기</translation>
    </message>
    <message>
        <source>%1: collision shapes</source>
        <translation>%1: 충돌 도형</translation>
    </message>
    <message>
        <source>a frame needs a tile of the same tileset, and a time from 0 up</source>
        <translation>프레임에는 같은 타일셋의 타일과 0 이상의 시간이 필요합니다</translation>
    </message>
    <message>
        <source>%1: animation</source>
        <translation>%1: 애니메이션</translation>
    </message>
    <message>
        <source>Remove Terrain Set %1</source>
        <translation>지형 세트 %1 제거</translation>
    </message>
    <message>
        <source>Add Terrain Set %1</source>
        <translation>지형 세트 %1 추가</translation>
    </message>
    <message>
        <source>Change Terrain Set %1</source>
        <translation>지형 세트 %1 변경</translation>
    </message>
    <message>
        <source>the level has no room for more tiles</source>
        <translation>레벨에 타일을 더 넣을 공간이 없습니다</translation>
    </message>
    <message>
        <source>tiles of &quot;%1&quot; that are in use would no longer be on its sheet</source>
        <translation>사용 중인 &quot;%1&quot;의 타일이 시트에서 벗어나게 됩니다</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1: %2 %3 to %4</source>
        <translation>%1: %2 %3 → %4</translation>
    </message>
    <message>
        <source>%1: add %2</source>
        <translation>%1: %2 추가</translation>
    </message>
    <message>
        <source>a path needs a property and one of its members</source>
        <translation>경로에는 속성과 그 멤버 하나가 필요합니다</translation>
    </message>
    <message>
        <source>there is no class or list with the member %1</source>
        <translation>%1 멤버가 있는 클래스나 목록이 없습니다</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 잠금</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 잠금 해제</translation>
    </message>
    <message>
        <source>%1: remove %2</source>
        <translation>%1: %2 제거</translation>
    </message>
    <message>
        <source>a behaviour needs an object to run it</source>
        <translation>행동에는 이를 실행할 오브젝트가 필요합니다</translation>
    </message>
    <message>
        <source>New Behaviour %1</source>
        <translation>새 행동 %1</translation>
    </message>
    <message>
        <source>%1 has no behaviour</source>
        <translation>%1에는 행동이 없습니다</translation>
    </message>
    <message>
        <source>Make Behaviour %1 Unique</source>
        <translation>행동 %1 고유하게 만들기</translation>
    </message>
    <message>
        <source>Set Parameter %1</source>
        <translation>매개변수 %1 설정</translation>
    </message>
    <message>
        <source>Set Variable %1</source>
        <translation>변수 %1 설정</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not declared</source>
        <translation>&quot;%1&quot;이(가) 선언되지 않았습니다</translation>
    </message>
    <message>
        <source>there is no state &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 상태가 없습니다</translation>
    </message>
    <message>
        <source>it needs a name</source>
        <translation>이름이 필요합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ in being solid, so merging would change the walls</source>
        <translation>&quot;%1&quot;과(와) &quot;%2&quot;의 통과 불가 설정이 달라 병합하면 벽이 바뀝니다</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>상태 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n State(s)</source>
        <translation>
            <numerusform>상태 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Any State</source>
        <translation>모든 상태</translation>
    </message>
    <message>
        <source>%1 has no transition at position %2</source>
        <translation>%1의 %2번 위치에 전이가 없습니다</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>%1: colour</source>
        <translation>%1: 색상</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>%1에서 시작</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1의 이름을 %2(으)로 바꾸기</translation>
    </message>
    <message>
        <source>each state needs one place</source>
        <translation>상태마다 위치가 하나씩 필요합니다</translation>
    </message>
    <message>
        <source>Move States</source>
        <translation>상태 이동</translation>
    </message>
    <message>
        <source>a state cannot go inside itself</source>
        <translation>상태를 자기 자신 안에 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>Unnest %1</source>
        <translation>%1 중첩 해제</translation>
    </message>
    <message>
        <source>Nest %1 in %2</source>
        <translation>%1을(를) %2 안에 중첩</translation>
    </message>
    <message>
        <source>%1: no longer %2</source>
        <translation>%1: &apos;%2&apos; 제거</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add Transition from %1 to %2</source>
        <translation>%1에서 %2(으)로 가는 전이 추가</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 → %2: %3</translation>
    </message>
    <message>
        <source>tried as number %1</source>
        <translation>%1번째로 판정</translation>
    </message>
    <message>
        <source>Delete Transition from %1 to %2</source>
        <translation>%1에서 %2(으)로 가는 전이 삭제</translation>
    </message>
    <message>
        <source>the stroke would put down more tiles than the limit of 16 million</source>
        <translation>이 획으로 놓는 타일이 한도인 1600만 개를 넘게 됩니다</translation>
    </message>
    <message>
        <source>several states are called &quot;%1&quot;; rename one of them first</source>
        <translation>이름이 &quot;%1&quot;인 상태가 여러 개입니다. 먼저 하나의 이름을 바꾸세요</translation>
    </message>
    <message numerus="yes">
        <source>Reload %n File(s)</source>
        <translation>
            <numerusform>파일 %n개 다시 불러오기</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep Own %1</source>
        <translation>내 %1 유지</translation>
    </message>
    <message>
        <source>Macro %1</source>
        <translation>매크로 %1</translation>
    </message>
    <message>
        <source>the level cannot be edited while its history plays</source>
        <translation>작업 내역을 재생하는 동안에는 레벨을 편집할 수 없습니다</translation>
    </message>
    <message>
        <source>another edit is still under way</source>
        <translation>다른 편집이 아직 진행 중입니다</translation>
    </message>
</context>
<context>
    <name>Components</name>
    <message>
        <source>The behaviour file to run</source>
        <translation>실행할 행동 파일</translation>
    </message>
    <message>
        <source>%1 must be one of: %2</source>
        <translation>%1은(는) 다음 중 하나여야 합니다: %2</translation>
    </message>
    <message>
        <source>%1 must have the type %2</source>
        <translation>%1의 유형은 %2이어야 합니다</translation>
    </message>
    <message>
        <source>tiles/s</source>
        <translation>타일/초</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>최고 속도</translation>
    </message>
    <message>
        <source>Runs a behaviour, which is a state machine.</source>
        <translation>행동(상태 머신)을 실행합니다.</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>행동</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>거점</translation>
    </message>
    <message>
        <source>The id of the object that marks home; 0 for where it starts</source>
        <translation>거점을 나타내는 오브젝트의 ID. 0이면 시작 위치</translation>
    </message>
    <message>
        <source>%1 needs a %2</source>
        <translation>%1에는 %2이(가) 필요합니다</translation>
    </message>
    <message>
        <source>a Door cannot have a Mover</source>
        <translation>Door에는 Mover를 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>%1 needs a file</source>
        <translation>%1에는 파일이 필요합니다</translation>
    </message>
    <message>
        <source>Is solid until it opens. With no item and no signal, a touch opens it.</source>
        <translation>열릴 때까지 통과할 수 없습니다. 아이템과 신호를 지정하지 않으면 닿기만 해도 열립니다.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>필요 아이템</translation>
    </message>
    <message>
        <source>Opens when touched by one who has this item</source>
        <translation>이 아이템을 가진 캐릭터가 닿으면 열림</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>신호</translation>
    </message>
    <message>
        <source>Opens when this signal reaches it</source>
        <translation>이 신호가 도달하면 열림</translation>
    </message>
    <message>
        <source>A player who touches it wins.</source>
        <translation>플레이어가 닿으면 승리합니다.</translation>
    </message>
    <message>
        <source>An item that the player must have, if any</source>
        <translation>플레이어가 가지고 있어야 하는 아이템(선택 사항)</translation>
    </message>
    <message>
        <source>Hurts a player who touches it. A player with no Health loses at once.</source>
        <translation>닿은 플레이어에게 피해를 줍니다. Health가 없는 플레이어는 즉시 패배합니다.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>피해</translation>
    </message>
    <message>
        <source>The health that a touch takes</source>
        <translation>닿을 때 줄어드는 체력</translation>
    </message>
    <message>
        <source>Safe on top</source>
        <translation>위쪽은 안전</translation>
    </message>
    <message>
        <source>A platformer who lands on it bounces off unhurt</source>
        <translation>위에 착지한 플랫포머는 피해 없이 튕겨 나감</translation>
    </message>
    <message>
        <source>Takes damage. At 0 a player loses, and anything else is removed.</source>
        <translation>피해를 받습니다. 0이 되면 플레이어는 패배하고 그 외에는 제거됩니다.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>What it starts with</source>
        <translation>시작할 때의 값</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>무적 시간</translation>
    </message>
    <message>
        <source>How long it cannot be hurt again</source>
        <translation>다시 피해를 받지 않는 시간</translation>
    </message>
    <message>
        <source>Carries items, picks them up and opens doors, as a player does anyway.</source>
        <translation>플레이어처럼 아이템을 지니고, 줍고, 문을 엽니다.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>What it starts with, between commas</source>
        <translation>시작할 때의 소지품(쉼표로 구분)</translation>
    </message>
    <message>
        <source>Moves, dashes and jumps. The object&apos;s box is its body.</source>
        <translation>이동, 대시, 점프를 합니다. 오브젝트의 상자가 몸체가 됩니다.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>A platformer falls and jumps. A flyer passes over walkers.</source>
        <translation>플랫포머는 떨어지고 점프합니다. 비행형은 보행형 위로 지나갑니다.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>대시</translation>
    </message>
    <message>
        <source>How far a dash goes; 0 for no dash</source>
        <translation>대시 거리. 0이면 대시 없음</translation>
    </message>
    <message>
        <source>Dash cooldown</source>
        <translation>대시 쿨다운</translation>
    </message>
    <message>
        <source>The time from one dash to the next</source>
        <translation>다음 대시까지의 시간</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>점프 높이</translation>
    </message>
    <message>
        <source>Platformer: how high a full jump lifts the body</source>
        <translation>플랫포머: 최대 점프로 올라가는 높이</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>Platformer: how fast a fall gains speed</source>
        <translation>플랫포머: 낙하 속도가 붙는 빠르기</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>가속도</translation>
    </message>
    <message>
        <source>Platformer: how fast it starts and stops</source>
        <translation>플랫포머: 출발하고 멈추는 빠르기</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>코요테 타임</translation>
    </message>
    <message>
        <source>Platformer: how long it can still jump after leaving a ledge</source>
        <translation>플랫포머: 발판을 벗어난 뒤에도 점프할 수 있는 시간</translation>
    </message>
    <message>
        <source>Is taken by a player, or anyone with an Inventory, who touches it.</source>
        <translation>플레이어나 Inventory가 있는 캐릭터가 닿으면 획득합니다.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>What the taker then has</source>
        <translation>주운 캐릭터가 얻는 것</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>회복량</translation>
    </message>
    <message>
        <source>The health that it gives back</source>
        <translation>회복되는 체력</translation>
    </message>
    <message>
        <source>Takes the keyboard, picks things up, and wins or loses.</source>
        <translation>키보드로 조작하며, 물건을 줍고, 승리하거나 패배합니다.</translation>
    </message>
    <message>
        <source>A line to patrol. Without a Brain, it just follows it.</source>
        <translation>순찰할 선입니다. Brain이 없으면 선을 따라가기만 합니다.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>The id of a polyline or polygon; 0 to stand at home</source>
        <translation>폴리라인 또는 다각형의 ID. 0이면 거점에서 대기</translation>
    </message>
    <message>
        <source>By shape, a polygon loops and a polyline goes back and forth</source>
        <translation>모양을 따르면 다각형은 순환하고 폴리라인은 왕복함</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>How long it stands at each point</source>
        <translation>각 점에 멈춰 있는 시간</translation>
    </message>
    <message>
        <source>A cone of view, which walls block.</source>
        <translation>부채꼴 시야이며 벽에 가려집니다.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Where it looks at first: 0 is right and 90 is down</source>
        <translation>처음 바라보는 방향: 0은 오른쪽, 90은 아래쪽</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>How far it sees</source>
        <translation>볼 수 있는 거리</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>How wide it sees; 360 is all round</source>
        <translation>볼 수 있는 폭. 360이면 모든 방향</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Keeps looking that way, wherever it goes</source>
        <translation>어디로 가든 그 방향을 계속 바라봄</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>Whether it sees at the start</source>
        <translation>시작할 때 시야가 켜져 있는지 여부</translation>
    </message>
    <message>
        <source>Makes instances of a prefab, by the clock or when its behaviour says so.</source>
        <translation>일정 시간마다 또는 행동의 지시에 따라 프리팹 인스턴스를 만듭니다.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>The template file to make instances of</source>
        <translation>인스턴스를 만들 템플릿 파일</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>The time between two; 0 to leave it to the behaviour</source>
        <translation>생성 간격. 0이면 행동에 맡김</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>한도</translation>
    </message>
    <message>
        <source>How many of its own may be there at once</source>
        <translation>생성한 것이 동시에 존재할 수 있는 수</translation>
    </message>
    <message>
        <source>Shows other tiles while it walks or is in a state. Animated tiles play.</source>
        <translation>걷거나 특정 상태일 때 다른 타일을 표시합니다. 애니메이션 타일은 재생됩니다.</translation>
    </message>
    <message>
        <source>A tileset&apos;s name and a tile&apos;s id, as in Characters:4</source>
        <translation>타일셋 이름과 타일 ID(예: Characters:4)</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>서 있기</translation>
    </message>
    <message>
        <source>Walking right</source>
        <translation>오른쪽 걷기</translation>
    </message>
    <message>
        <source>Walking left</source>
        <translation>왼쪽 걷기</translation>
    </message>
    <message>
        <source>Without it, the other tiles are mirrored</source>
        <translation>없으면 다른 타일을 좌우로 뒤집어 사용</translation>
    </message>
    <message>
        <source>Walking up</source>
        <translation>위로 걷기</translation>
    </message>
    <message>
        <source>Walking down</source>
        <translation>아래로 걷기</translation>
    </message>
    <message>
        <source>Sends a signal when a player steps on it, or someone uses it.</source>
        <translation>플레이어가 밟거나 누군가 사용하면 신호를 보냅니다.</translation>
    </message>
    <message>
        <source>The signals win and lose end the run</source>
        <translation>win과 lose 신호는 플레이를 끝냄</translation>
    </message>
    <message>
        <source>On</source>
        <translation>작동 조건</translation>
    </message>
    <message>
        <source>Interacting works from up to a tile away</source>
        <translation>한 타일 거리까지 상호 작용 가능</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반경</translation>
    </message>
    <message>
        <source>How far the signal carries; 0 for everywhere</source>
        <translation>신호가 닿는 거리. 0이면 모든 곳</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>한 번만</translation>
    </message>
    <message>
        <source>Works only the first time</source>
        <translation>처음 한 번만 작동</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>tiles/s²</source>
        <translation>타일/초²</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>도</translation>
    </message>
    <message>
        <source>Hurts the other side: players, or all who are not. On a Pickup, it arms whoever takes it.</source>
        <translation>상대편(플레이어 또는 플레이어가 아닌 모두)에게 피해를 줍니다. Pickup에 넣으면 주운 캐릭터의 무기가 됩니다.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Attack swings a melee weapon, and shoot fires a projectile</source>
        <translation>공격은 근접 무기를 휘두르고, 발사는 투사체를 쏨</translation>
    </message>
    <message>
        <source>The health that a hit takes</source>
        <translation>적중 시 줄어드는 체력</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>사거리</translation>
    </message>
    <message>
        <source>Melee: how far from the body it hits</source>
        <translation>근접: 몸체에서 닿는 거리</translation>
    </message>
    <message>
        <source>Projectile: how far it flies</source>
        <translation>투사체: 날아가는 거리</translation>
    </message>
    <message>
        <source>Projectile: how fast it flies</source>
        <translation>투사체: 날아가는 속도</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>쿨다운</translation>
    </message>
    <message>
        <source>The time until the next attack</source>
        <translation>다음 공격까지의 시간</translation>
    </message>
    <message>
        <source>Special damage</source>
        <translation>특수 피해</translation>
    </message>
    <message>
        <source>Of the second attack: a swing all round, or three shots in a fan</source>
        <translation>두 번째 공격(사방 휘두르기 또는 부채꼴 세 발)의 피해</translation>
    </message>
    <message>
        <source>Special cooldown</source>
        <translation>특수 쿨다운</translation>
    </message>
    <message>
        <source>The time until the next attack, after the second one</source>
        <translation>두 번째 공격 후 다음 공격까지의 시간</translation>
    </message>
</context>
<context>
    <name>DialogPrompts</name>
    <message>
        <source>Open Level</source>
        <translation>레벨 열기</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml);;All files (*)</source>
        <translation>Tiled 맵 (*.tmx *.tmj *.json *.xml);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Save Level As</source>
        <translation>레벨을 다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml)</source>
        <translation>Tiled 맵 (*.tmx *.tmj *.json *.xml)</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 위치 지정</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1의 변경 내용을 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>저장하지 않으면 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Saving would overwrite changes that were made outside this tab:</source>
        <translation>저장하면 이 탭 밖에서 변경한 내용을 덮어씁니다:</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>This format leaves some things out. Save all the same?</source>
        <translation>이 형식에서는 일부 내용이 빠집니다. 그래도 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>These cannot be updated:</source>
        <translation>다음은 업데이트할 수 없습니다:</translation>
    </message>
    <message>
        <source>Leave Them</source>
        <translation>그대로 두기</translation>
    </message>
    <message>
        <source>Update Them</source>
        <translation>업데이트</translation>
    </message>
    <message>
        <source>A tileset has a new layout or name. Update the other levels that use it, so that they keep their pictures?</source>
        <translation>타일셋의 배치나 이름이 바뀌었습니다. 이미지가 유지되도록 이를 사용하는 다른 레벨도 업데이트하시겠습니까?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Clear the history of %1?</source>
        <translation>%1의 작업 내역을 지우시겠습니까?</translation>
    </message>
    <message>
        <source>The level stays as it is, and none of its steps can be undone any more.</source>
        <translation>레벨은 그대로 유지되며, 지금까지의 단계는 더 이상 실행 취소할 수 없습니다.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Delete the macro %1?</source>
        <translation>매크로 %1을(를) 삭제할까요?</translation>
    </message>
    <message>
        <source>That cannot be undone.</source>
        <translation>되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>Differences</name>
    <message>
        <source>transition %1</source>
        <translation>전이 %1</translation>
    </message>
    <message>
        <source>to %1 if %2</source>
        <translation>%1(으)로, 조건: %2</translation>
    </message>
    <message>
        <source>starts in</source>
        <translation>시작 상태</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>starts at gid %1</source>
        <translation>gid %1에서 시작</translation>
    </message>
    <message>
        <source>Tileset %1</source>
        <translation>타일셋 %1</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>행동</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>레이어 %1</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>오브젝트 %1</translation>
    </message>
    <message>
        <source>Data of tile %1</source>
        <translation>타일 %1의 데이터</translation>
    </message>
    <message>
        <source>other shapes, pictures or terrains</source>
        <translation>도형, 이미지 또는 지형이 다름</translation>
    </message>
    <message>
        <source>is there</source>
        <translation>있음</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>nothing at %1, %2</source>
        <translation>%1, %2에 없음</translation>
    </message>
    <message>
        <source>tile %3 at %1, %2</source>
        <translation>%1, %2에 타일 %3</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cell(s)</source>
        <translation>
            <numerusform>%1: 셀 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>DifferencesDialog</name>
    <message>
        <source>Differences in %1</source>
        <translation>%1의 차이점</translation>
    </message>
    <message>
        <source>What</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>편집 중</translation>
    </message>
    <message>
        <source>On the disk</source>
        <translation>디스크</translation>
    </message>
    <message>
        <source>They differ only in order, spelling or what Rehearsal does not edit.</source>
        <translation>순서, 표기 또는 Rehearsal이 편집하지 않는 부분만 다릅니다.</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>처음 %1개만 표시됩니다.</translation>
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
        <translation>플레이 기록 저장</translation>
    </message>
    <message>
        <source>Runs (*.run.json)</source>
        <translation>플레이 기록 (*.run.json)</translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation>플레이 기록이 저장되지 않았습니다.</translation>
    </message>
    <message>
        <source>Open Run</source>
        <translation>플레이 기록 열기</translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation>플레이 기록 (*.json)</translation>
    </message>
    <message>
        <source>The run cannot be opened.</source>
        <translation>플레이 기록을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Export as Image</source>
        <translation>이미지로 내보내기</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 이미지 (*.png)</translation>
    </message>
    <message>
        <source>Drawing %1…</source>
        <translation>%1 그리는 중…</translation>
    </message>
    <message>
        <source>The image was not saved.</source>
        <translation>이미지가 저장되지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>%1 must be between %2 and %3</source>
        <translation>%1은(는) %2에서 %3 사이여야 합니다</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>색조</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>오프셋 X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>오프셋 Y</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>시차 X</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>시차 Y</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>혼합 모드</translation>
    </message>
    <message>
        <source>Repeat X</source>
        <translation>반복 X</translation>
    </message>
    <message>
        <source>Repeat Y</source>
        <translation>반복 Y</translation>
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
        <translation>너비</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>도</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>그리기 순서</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>타일 너비</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>타일 높이</translation>
    </message>
    <message>
        <source>Parallax origin X</source>
        <translation>시차 원점 X</translation>
    </message>
    <message>
        <source>Parallax origin Y</source>
        <translation>시차 원점 Y</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>글꼴</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>글자 크기</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>줄 바꿈</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>굵게</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>기울임꼴</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>밑줄</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>취소선</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Vertical alignment</source>
        <translation>세로 정렬</translation>
    </message>
    <message>
        <source>Object anchor</source>
        <translation>오브젝트 기준점</translation>
    </message>
    <message>
        <source>Drawn size</source>
        <translation>그리기 크기</translation>
    </message>
    <message>
        <source>Fill mode</source>
        <translation>채우기 모드</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>Terrain may flip across</source>
        <translation>지형 좌우 뒤집기 허용</translation>
    </message>
    <message>
        <source>Terrain may flip over</source>
        <translation>지형 상하 뒤집기 허용</translation>
    </message>
    <message>
        <source>Terrain may rotate</source>
        <translation>지형 회전 허용</translation>
    </message>
    <message>
        <source>Prefer plain tiles</source>
        <translation>변형 없는 타일 우선</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>파일을 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>파일이 없습니다</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>파일이 아니라 폴더나 장치입니다</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation>파일이 한도인 1 GiB보다 큽니다</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>파일을 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the folder cannot be written to</source>
        <translation>폴더에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>취소되었습니다</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>&quot;%1&quot; is not a tile number</source>
        <translation>&quot;%1&quot;은(는) 타일 번호가 아닙니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour; write it as #rrggbb</source>
        <translation>&quot;%1&quot;은(는) 색상이 아닙니다. #rrggbb 형식으로 쓰세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type that a parameter can have</source>
        <translation>&quot;%1&quot;은(는) 매개변수에 쓸 수 있는 유형이 아닙니다</translation>
    </message>
    <message>
        <source>the default of &quot;%1&quot; is not a valid %2</source>
        <translation>&quot;%1&quot;의 기본값이 올바른 %2이(가) 아닙니다</translation>
    </message>
    <message>
        <source>the file has version %1, and this Rehearsal reads up to version %2</source>
        <translation>파일 버전은 %1이지만 이 Rehearsal은 버전 %2까지만 읽습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version</source>
        <translation>&quot;%1&quot;은(는) 버전이 아닙니다</translation>
    </message>
    <message>
        <source>%1 has no effect</source>
        <translation>%1은(는) 효과가 없습니다</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>a tileset</source>
        <translation>타일셋</translation>
    </message>
    <message>
        <source>a template</source>
        <translation>템플릿</translation>
    </message>
    <message>
        <source>this is %1, not %2</source>
        <translation>%2이 아니라 %1입니다</translation>
    </message>
    <message>
        <source>the template &quot;%1&quot; is part of a cycle: it uses itself</source>
        <translation>&quot;%1&quot; 템플릿이 순환합니다: 자기 자신을 사용합니다</translation>
    </message>
    <message>
        <source>templates use each other more than %1 deep, or in a cycle</source>
        <translation>템플릿 참조가 %1단계보다 깊거나 순환합니다</translation>
    </message>
    <message>
        <source>the name must end in .tmx, .tmj, .tsx, .tsj, .tx, .tj, .xml or .json</source>
        <translation>이름은 .tmx, .tmj, .tsx, .tsj, .tx, .tj, .xml 또는 .json으로 끝나야 합니다</translation>
    </message>
    <message>
        <source>this is neither XML nor a JSON object</source>
        <translation>XML도 JSON 객체도 아닙니다</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>a string is not closed on its line</source>
        <translation>문자열이 그 줄에서 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>there is more after the end of the document</source>
        <translation>문서가 끝난 뒤에 내용이 더 있습니다</translation>
    </message>
    <message>
        <source>an object in braces is expected here</source>
        <translation>여기에는 중괄호로 묶은 객체가 와야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>&quot;%1&quot;이(가) 두 번 지정되었습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a single value</source>
        <translation>&quot;%1&quot;은(는) 단일 값이어야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot;이(가) 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>&quot;%1&quot;은(는) 목록이어야 합니다</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>이 파일을 읽기에 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>the unknown attribute &quot;%1&quot;</source>
        <translation>알 수 없는 특성 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the unknown element &lt;%1&gt;</source>
        <translation>알 수 없는 요소 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>주석</translation>
    </message>
    <message>
        <source>text between elements</source>
        <translation>요소 사이의 텍스트</translation>
    </message>
    <message>
        <source>the unknown key &quot;%1&quot;</source>
        <translation>알 수 없는 키 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the text encoding &quot;%1&quot; is not known</source>
        <translation>알 수 없는 텍스트 인코딩 &quot;%1&quot;입니다</translation>
    </message>
    <message>
        <source>the text is not valid %1; save the file as UTF-8</source>
        <translation>텍스트가 올바른 %1이(가) 아닙니다. 파일을 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut off</source>
        <translation>파일이 너무 일찍 끝납니다. 잘렸을 수 있습니다</translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of %1</source>
        <translation>중첩이 한도인 %1단계보다 깊습니다</translation>
    </message>
    <message>
        <source>there are more objects than the limit of 5 million</source>
        <translation>오브젝트 수가 한도인 500만 개를 넘습니다</translation>
    </message>
    <message>
        <source>the XML is not well formed: %1</source>
        <translation>XML 형식이 올바르지 않습니다: %1</translation>
    </message>
    <message>
        <source>entity declarations are not supported</source>
        <translation>엔티티 선언은 지원되지 않습니다</translation>
    </message>
    <message>
        <source>control characters in text</source>
        <translation>텍스트의 제어 문자</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known value of &quot;%2&quot;</source>
        <translation>&quot;%1&quot;은(는) &quot;%2&quot;의 알려진 값이 아닙니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be a whole number, and is rounded</source>
        <translation>&quot;%1&quot;은(는) 정수여야 하므로 반올림됩니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not &quot;%2&quot;</source>
        <translation>&quot;%1&quot;은(는) &quot;%2&quot;이(가) 아니라 true 또는 false여야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;</source>
        <translation>&quot;%1&quot;은(는) &quot;%2&quot;이(가) 아니라 숫자여야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of whole numbers</source>
        <translation>&quot;%1&quot;은(는) 정수 목록이어야 합니다</translation>
    </message>
    <message>
        <source>embedded images</source>
        <translation>포함된 이미지</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of layer</source>
        <translation>&quot;%1&quot;은(는) 알 수 없는 레이어 유형입니다</translation>
    </message>
    <message>
        <source>the layers have more cells than the limit of 268 million</source>
        <translation>레이어의 셀 수가 한도인 2억 6800만 개를 넘습니다</translation>
    </message>
    <message>
        <source>the map has more cells than the limit of 268 million</source>
        <translation>맵의 셀 수가 한도인 2억 6800만 개를 넘습니다</translation>
    </message>
    <message>
        <source>the map does not give &quot;tilewidth&quot; and &quot;tileheight&quot;</source>
        <translation>맵에 &quot;tilewidth&quot;와 &quot;tileheight&quot;가 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point; write it as x,y</source>
        <translation>&quot;%1&quot;은(는) 점이 아닙니다. x,y 형식으로 쓰세요</translation>
    </message>
    <message>
        <source>the data is not valid base64</source>
        <translation>데이터가 올바른 base64가 아닙니다</translation>
    </message>
    <message>
        <source>the compressed tile data is damaged</source>
        <translation>압축된 타일 데이터가 손상되었습니다</translation>
    </message>
    <message>
        <source>the tile data has fewer than the %1 cells that its size calls for</source>
        <translation>타일 데이터가 크기에 필요한 셀 %1개보다 적습니다</translation>
    </message>
    <message>
        <source>the tile data has more than the %1 cells that its size calls for</source>
        <translation>타일 데이터가 크기에 필요한 셀 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>the value of the property &quot;%1&quot; is not a valid %2</source>
        <translation>&quot;%1&quot; 속성의 값이 올바른 %2이(가) 아닙니다</translation>
    </message>
    <message>
        <source>the type of the class member &quot;%1&quot;, which no project file declares</source>
        <translation>어느 프로젝트 파일에도 선언되지 않은 클래스 멤버 &quot;%1&quot;의 유형</translation>
    </message>
    <message>
        <source>the exact type of the class member &quot;%1&quot;, which no project file declares</source>
        <translation>어느 프로젝트 파일에도 선언되지 않은 클래스 멤버 &quot;%1&quot;의 정확한 유형</translation>
    </message>
    <message>
        <source>the tile data is stored as &quot;%1&quot;, which is not supported</source>
        <translation>타일 데이터가 지원되지 않는 &quot;%1&quot; 형식으로 저장되어 있습니다</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a list of numbers, unless &quot;encoding&quot; is base64</source>
        <translation>&quot;encoding&quot;이 base64가 아니면 &quot;data&quot;는 숫자 목록이어야 합니다</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a string, since &quot;encoding&quot; is base64</source>
        <translation>&quot;encoding&quot;이 base64이므로 &quot;data&quot;는 문자열이어야 합니다</translation>
    </message>
    <message>
        <source>the encoding with one &lt;tile&gt; a cell, which becomes a list of numbers</source>
        <translation>셀마다 &lt;tile&gt;을 하나씩 쓰는 인코딩(숫자 목록으로 바뀜)</translation>
    </message>
    <message>
        <source>this is not a Tiled map, tileset or template</source>
        <translation>Tiled 맵, 타일셋 또는 템플릿이 아닙니다</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>%1에 담을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the JSON is not well formed: look for a bad value, or a comma or bracket too many or too few</source>
        <translation>JSON 형식이 올바르지 않습니다: 잘못된 값이나 남거나 빠진 쉼표, 괄호가 있는지 확인하세요</translation>
    </message>
    <message>
        <source>this is another kind of file: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>다른 종류의 파일입니다: &quot;format&quot;은 &quot;%1&quot;이어야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and is ignored</source>
        <translation>&quot;%1&quot;은(는) %2이므로 무시됩니다</translation>
    </message>
    <message>
        <source>an object can have only one shape, so &quot;%1&quot; is ignored</source>
        <translation>오브젝트의 모양은 하나뿐이므로 &quot;%1&quot;은(는) 무시됩니다</translation>
    </message>
    <message>
        <source>a state needs a name</source>
        <translation>상태에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>the file cannot have this: %1</source>
        <translation>파일에 다음을 넣을 수 없습니다: %1</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Any state</source>
        <translation>모든 상태</translation>
    </message>
    <message>
        <source>and</source>
        <translation>그리고</translation>
    </message>
    <message>
        <source>or</source>
        <translation>또는</translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation>조건 제거</translation>
    </message>
    <message>
        <source>Every tick</source>
        <translation>매 틱</translation>
    </message>
    <message>
        <source>Transitions from any state</source>
        <translation>모든 상태에서의 전이</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>전이</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>전이 추가</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Transition %1 from any state</source>
        <translation>모든 상태에서의 전이 %1</translation>
    </message>
    <message>
        <source>Transition %1 from %2</source>
        <translation>%2에서의 전이 %1</translation>
    </message>
    <message>
        <source>Delete the transition</source>
        <translation>전이 삭제</translation>
    </message>
    <message>
        <source>to</source>
        <translation>대상 상태</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>매개변수</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>변수</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>앞으로 이동</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>뒤로 이동</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Start in this state</source>
        <translation>이 상태에서 시작</translation>
    </message>
    <message>
        <source>Start %1 in this state</source>
        <translation>%1을(를) 이 상태에서 시작</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>동작 추가</translation>
    </message>
    <message>
        <source>Remove the action</source>
        <translation>동작 제거</translation>
    </message>
    <message>
        <source>type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>add one named</source>
        <translation>추가할 이름</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>nothing leads to this state</source>
        <translation>이 상태로 오는 전이가 없습니다</translation>
    </message>
    <message>
        <source>There are no states on the clipboard.</source>
        <translation>클립보드에 상태가 없습니다.</translation>
    </message>
    <message>
        <source>%1 is missing from %2</source>
        <translation>%2에 %1이(가) 없습니다</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>%1 안으로</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>%1 밖으로</translation>
    </message>
    <message>
        <source>To a new state</source>
        <translation>새 상태로</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 went to %3 at %4 s: %5</source>
        <translation>%1, %4초에 %3(으)로 전이: %5</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3 at %4 s: %5</source>
        <translation>%1, %4초에 %2에서 %3(으)로 전이: %5</translation>
    </message>
    <message>
        <source>On entry</source>
        <translation>진입 시</translation>
    </message>
    <message>
        <source>On exit</source>
        <translation>종료 시</translation>
    </message>
    <message>
        <source>on entry, %1</source>
        <translation>진입 시 %1</translation>
    </message>
    <message>
        <source>on exit, %1</source>
        <translation>종료 시 %1</translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>the map has no area to draw</source>
        <translation>맵에 그릴 영역이 없습니다</translation>
    </message>
    <message>
        <source>the picture would have more than the limit of 536 million pixels</source>
        <translation>이미지가 한도인 5억 3600만 픽셀을 넘게 됩니다</translation>
    </message>
    <message>
        <source>the image cannot be read: %1</source>
        <translation>이미지를 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the image is larger than the limit of 16,384 pixels a side</source>
        <translation>이미지가 한도인 한 변 16,384픽셀보다 큽니다</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>&quot;%1&quot; is not a valid %2</source>
        <translation>&quot;%1&quot;은(는) 올바른 %2이(가) 아닙니다</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>항목 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>missing</source>
        <translation>찾을 수 없음</translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; could mark decimals or thousands; use a point, or leave it out</source>
        <translation>&quot;%1&quot;의 쉼표는 소수점일 수도, 천 단위 구분일 수도 있습니다. 마침표를 쓰거나 쉼표를 빼세요</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>its history is damaged</source>
        <translation>작업 내역이 손상되었습니다</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Wheel Up</source>
        <translation>휠 위로</translation>
    </message>
    <message>
        <source>Wheel Down</source>
        <translation>휠 아래로</translation>
    </message>
    <message>
        <source>Wheel Left</source>
        <translation>휠 왼쪽</translation>
    </message>
    <message>
        <source>Wheel Right</source>
        <translation>휠 오른쪽</translation>
    </message>
    <message>
        <source>Mouse %1</source>
        <translation>마우스 %1</translation>
    </message>
    <message>
        <source>%1 is also used by &quot;%2&quot;</source>
        <translation>%1은(는) &quot;%2&quot;에서도 사용됩니다</translation>
    </message>
    <message>
        <source>%1 takes only single keys</source>
        <translation>%1에는 단일 키만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>only the preview&apos;s actions take Shift alone</source>
        <translation>Shift 단독은 미리 보기 동작에만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key</source>
        <translation>&quot;%1&quot;은(는) 키가 아닙니다</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>several layers have the id %1</source>
        <translation>ID가 %1인 레이어가 여러 개입니다</translation>
    </message>
    <message>
        <source>several objects have the id %1; links go to the first</source>
        <translation>ID가 %1인 오브젝트가 여러 개입니다. 링크는 첫 번째를 가리킵니다</translation>
    </message>
</context>
<context>
    <name>LevelDialogs</name>
    <message>
        <source>Keep at</source>
        <translation>기준 위치</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>새 레벨</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>탑다운</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>플랫포머</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>직교</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>아이소메트릭</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>엇갈림</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>육각형</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>타일 너비</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>타일 높이</translation>
    </message>
    <message>
        <source>&amp;Infinite</source>
        <translation>무한(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>종류(&amp;K)</translation>
    </message>
    <message>
        <source>Size in tiles</source>
        <translation>크기(타일 수)</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>타일 크기</translation>
    </message>
    <message>
        <source>&amp;Orientation</source>
        <translation>방향(&amp;O)</translation>
    </message>
    <message>
        <source>An orthogonal level with tiles of 16 × 16 comes with tiles to start with.</source>
        <translation>타일이 16 × 16인 직교 레벨에는 기본 타일이 함께 제공됩니다.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>만들기</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>레벨 크기 조정</translation>
    </message>
    <message>
        <source>Move right by</source>
        <translation>오른쪽 이동량</translation>
    </message>
    <message>
        <source>Move down by</source>
        <translation>아래쪽 이동량</translation>
    </message>
    <message>
        <source>&amp;Delete objects that end up outside</source>
        <translation>밖으로 벗어나는 오브젝트 삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 조정</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A level editor in which the characters play while you edit.</source>
        <translation>편집하는 동안 캐릭터가 플레이하는 레벨 편집기입니다.</translation>
    </message>
    <message>
        <source>Tiled maps to open. With none, those from last time open.</source>
        <translation>열 Tiled 맵입니다. 지정하지 않으면 지난번 맵을 엽니다.</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>the picture is now %1 × %2 pixels, which is not what its tileset was made for</source>
        <translation>이미지가 이제 %1 × %2픽셀이어서 타일셋을 만들 때의 크기와 다릅니다</translation>
    </message>
</context>
<context>
    <name>Palettes</name>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Object %1 in %2</source>
        <translation>%2의 오브젝트 %1</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Open a level to see its layers.</source>
        <translation>레벨을 열면 레이어가 표시됩니다.</translation>
    </message>
    <message>
        <source>Open a level to pick tiles to paint with.</source>
        <translation>레벨을 열면 칠할 타일을 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>Open a level to drag characters onto it.</source>
        <translation>레벨을 열면 캐릭터를 끌어다 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>Open a level to watch its characters play it.</source>
        <translation>레벨을 열면 캐릭터가 플레이하는 모습을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Open a level to edit what is selected in it.</source>
        <translation>레벨을 열면 선택한 항목을 편집할 수 있습니다.</translation>
    </message>
    <message>
        <source>Open a level to list its objects.</source>
        <translation>레벨을 열면 오브젝트 목록이 표시됩니다.</translation>
    </message>
    <message>
        <source>Open a level to see its undo steps.</source>
        <translation>레벨을 열면 실행 취소할 단계가 표시됩니다.</translation>
    </message>
    <message>
        <source>Open a level to paint terrains.</source>
        <translation>레벨을 열면 지형을 칠할 수 있습니다.</translation>
    </message>
    <message>
        <source>Open a level to see all of it at once.</source>
        <translation>레벨을 열면 전체를 한눈에 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Open a level to rewind its run.</source>
        <translation>레벨을 열면 실행을 되감을 수 있습니다.</translation>
    </message>
    <message>
        <source>Open a level to have it checked.</source>
        <translation>레벨을 열면 문제를 검사합니다.</translation>
    </message>
    <message>
        <source>Open a level to run its playtests.</source>
        <translation>레벨을 열면 플레이테스트를 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>Open a level to edit how its characters behave.</source>
        <translation>레벨을 열면 캐릭터의 행동을 편집할 수 있습니다.</translation>
    </message>
    <message>
        <source>Open a level to edit its tilesets.</source>
        <translation>레벨을 열면 타일셋을 편집할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>Playtests</name>
    <message>
        <source>there must be between 1 and 100,000 seeds</source>
        <translation>시드 수는 1에서 100,000 사이여야 합니다</translation>
    </message>
    <message>
        <source>a playtest must &quot;expect&quot; something</source>
        <translation>플레이테스트에는 &quot;expect&quot;가 있어야 합니다</translation>
    </message>
    <message>
        <source>either the solver plays or there are commands, not both</source>
        <translation>솔버 플레이와 명령은 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>not yet at %1 s</source>
        <translation>%1초 시점에 아직 미달성</translation>
    </message>
    <message>
        <source>%1 is stuck at %2 s</source>
        <translation>%1이(가) %2초에 막힘</translation>
    </message>
    <message>
        <source>the solver&apos;s verdict is %1: %2</source>
        <translation>솔버의 판정은 %1: %2</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>승리함</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>패배함</translation>
    </message>
    <message>
        <source>is never seen</source>
        <translation>한 번도 들키지 않음</translation>
    </message>
    <message>
        <source>is never hurt</source>
        <translation>한 번도 피해를 받지 않음</translation>
    </message>
    <message>
        <source>nobody is stuck</source>
        <translation>아무도 막히지 않음</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1이(가) %2에 도달함</translation>
    </message>
    <message>
        <source>%1 within %2 s</source>
        <translation>%2초 이내에 %1</translation>
    </message>
    <message>
        <source>it was recorded on a different version of the level</source>
        <translation>레벨의 다른 버전에서 기록되었습니다</translation>
    </message>
    <message>
        <source>&quot;seconds&quot; must be more than 0, and no less than any &quot;within&quot;</source>
        <translation>&quot;seconds&quot;는 0보다 크고 모든 &quot;within&quot; 이상이어야 합니다</translation>
    </message>
    <message>
        <source>the level has no character with that id</source>
        <translation>레벨에 그 ID의 캐릭터가 없습니다</translation>
    </message>
    <message>
        <source>that character has no such state</source>
        <translation>그 캐릭터에는 그런 상태가 없습니다</translation>
    </message>
    <message>
        <source>it commands object %1, which is no character</source>
        <translation>캐릭터가 아닌 오브젝트 %1에 명령합니다</translation>
    </message>
</context>
<context>
    <name>Preloading</name>
    <message>
        <source>Reading the pictures of %1…</source>
        <translation>%1의 이미지를 읽는 중…</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message numerus="yes">
        <source>%n problem(s). Click one to go to it.</source>
        <translation>
            <numerusform>문제가 %n개 있습니다. 클릭하면 해당 위치로 이동합니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplaceBar</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>타일 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation>
            <numerusform>초당 %n단계</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>each line must be one JSON object</source>
        <translation>각 줄은 JSON 객체 하나여야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take %2</source>
        <translation>&quot;%1&quot;에는 %2을(를) 지정할 수 없습니다</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>실행 취소할 작업이 없습니다</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>다시 실행할 작업이 없습니다</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1은(는) 정수가 아닙니다</translation>
    </message>
    <message>
        <source>no tileset of the level has the gid %1</source>
        <translation>레벨에 gid %1을(를) 가진 타일셋이 없습니다</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 레이어가 없습니다</translation>
    </message>
    <message>
        <source>several layers are called &quot;%1&quot;; give the id of one</source>
        <translation>이름이 &quot;%1&quot;인 레이어가 여러 개입니다. ID로 지정하세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of property</source>
        <translation>&quot;%1&quot;은(는) 속성 유형이 아닙니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known command</source>
        <translation>&quot;%1&quot;은(는) 알 수 없는 명령입니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is null</source>
        <translation>&quot;%1&quot;이(가) null입니다</translation>
    </message>
    <message>
        <source>an item must be %1</source>
        <translation>항목은 %1 형식이어야 합니다</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be %1</source>
        <translation>&quot;%2&quot;은(는) %1 형식이어야 합니다</translation>
    </message>
    <message>
        <source>%1 is further out than the limit of 268 million cells</source>
        <translation>%1은(는) 한도인 2억 6800만 셀보다 멀리 있습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>&quot;%1&quot;은(는) 텍스트여야 합니다</translation>
    </message>
    <message>
        <source>there is no tileset &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 타일셋이 없습니다</translation>
    </message>
    <message>
        <source>several tilesets are called &quot;%1&quot;; give the first gid of one</source>
        <translation>이름이 &quot;%1&quot;인 타일셋이 여러 개입니다. 첫 gid로 지정하세요</translation>
    </message>
    <message>
        <source>the rows of a stamp must be equally long</source>
        <translation>스탬프의 각 행은 길이가 같아야 합니다</translation>
    </message>
    <message>
        <source>the area has more rows than the limit of 4 million</source>
        <translation>영역의 행 수가 한도인 400만 개를 넘습니다</translation>
    </message>
    <message>
        <source>no objects are selected</source>
        <translation>선택한 오브젝트가 없습니다</translation>
    </message>
    <message>
        <source>more than one object is selected</source>
        <translation>오브젝트가 둘 이상 선택되어 있습니다</translation>
    </message>
    <message>
        <source>no cells are selected</source>
        <translation>선택한 셀이 없습니다</translation>
    </message>
    <message>
        <source>a macro is one step, so it cannot undo or redo</source>
        <translation>매크로는 한 단계이므로 그 안에서 실행 취소나 다시 실행을 할 수 없습니다</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>in the state &quot;%1&quot;: %2</source>
        <translation>&quot;%1&quot; 상태에서: %2</translation>
    </message>
    <message>
        <source>another state has the same name</source>
        <translation>이름이 같은 상태가 또 있습니다</translation>
    </message>
    <message>
        <source>the initial state &quot;%1&quot; does not exist</source>
        <translation>초기 상태 &quot;%1&quot;이(가) 없습니다</translation>
    </message>
    <message>
        <source>the state &quot;%1&quot; does not exist</source>
        <translation>&quot;%1&quot; 상태가 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to the game, and is skipped here</source>
        <translation>&quot;%1&quot;은(는) 게임에 속하므로 여기서는 건너뜁니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known action</source>
        <translation>&quot;%1&quot;은(는) 알 수 없는 동작입니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known condition</source>
        <translation>&quot;%1&quot;은(는) 알 수 없는 조건입니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no argument &quot;%2&quot;</source>
        <translation>&quot;%1&quot;에는 &quot;%2&quot; 인수가 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2</source>
        <translation>&quot;%1&quot;에는 %2이(가) 필요합니다</translation>
    </message>
    <message>
        <source>the parameter &quot;%1&quot; is not declared</source>
        <translation>&quot;%1&quot; 매개변수가 선언되지 않았습니다</translation>
    </message>
    <message>
        <source>%1 needs the type %2, which the parameter &quot;%3&quot; does not have</source>
        <translation>%1에는 %2 유형이 필요하지만 &quot;%3&quot; 매개변수는 그 유형이 아닙니다</translation>
    </message>
    <message>
        <source>the level spans more cells than the limit of 268 million</source>
        <translation>레벨의 범위가 한도인 2억 6800만 셀을 넘습니다</translation>
    </message>
    <message>
        <source>it starts inside a wall, and cannot move</source>
        <translation>벽 안에서 시작하여 움직일 수 없습니다</translation>
    </message>
    <message>
        <source>%1 links to object %2, which does not exist</source>
        <translation>%1이(가) 존재하지 않는 오브젝트 %2에 연결되어 있습니다</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>오브젝트 %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the component %2</source>
        <translation>&quot;%1&quot;에는 %2 컴포넌트가 필요합니다</translation>
    </message>
    <message>
        <source>%1 must be player, home, lastKnown, tag:CLASS or a parameter of the type object</source>
        <translation>%1은(는) player, home, lastKnown, tag:CLASS 또는 object 유형의 매개변수여야 합니다</translation>
    </message>
    <message>
        <source>of another character, only Health and item.NAME can be read</source>
        <translation>다른 캐릭터에서는 Health와 item.NAME만 읽을 수 있습니다</translation>
    </message>
    <message>
        <source>the variable &quot;%1&quot; is not declared</source>
        <translation>&quot;%1&quot; 변수가 선언되지 않았습니다</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a tileset&apos;s name, a colon and a tile&apos;s id</source>
        <translation>%1의 값 &quot;%2&quot;은(는) 타일셋 이름, 콜론, 타일 ID 형식이 아닙니다</translation>
    </message>
    <message>
        <source>%1 is not a field of %2</source>
        <translation>%1은(는) %2의 필드가 아닙니다</translation>
    </message>
    <message>
        <source>Route.path must link to a polyline or polygon</source>
        <translation>Route.path는 폴리라인이나 다각형에 연결해야 합니다</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1에는 값이 필요합니다</translation>
    </message>
    <message>
        <source>Solid by the property &quot;solid&quot;, in %1</source>
        <translation>&quot;solid&quot; 속성으로 통과 불가(%1)</translation>
    </message>
    <message>
        <source>Solid by the name of the layer %1 or its group</source>
        <translation>%1 레이어 또는 그 그룹의 이름으로 통과 불가</translation>
    </message>
    <message>
        <source>Solid by the tile&apos;s property &quot;collides&quot;, in %1</source>
        <translation>타일의 &quot;collides&quot; 속성으로 통과 불가(%1)</translation>
    </message>
    <message>
        <source>Solid by the tile&apos;s collision shapes, in %1</source>
        <translation>타일의 충돌 도형으로 통과 불가(%1)</translation>
    </message>
    <message>
        <source>Solid by the object&apos;s class, in %1</source>
        <translation>오브젝트의 클래스로 통과 불가(%1)</translation>
    </message>
    <message>
        <source>A door, in %1</source>
        <translation>문(%1)</translation>
    </message>
    <message>
        <source>%1; only from above</source>
        <translation>%1, 위에서만</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>오브젝트 %1</translation>
    </message>
    <message>
        <source>Seen by %2 at %1 s</source>
        <translation>%1초에 %2에게 들킴</translation>
    </message>
    <message>
        <source>Hurt by %2 at %1 s</source>
        <translation>%1초에 %2에게 피해를 받음</translation>
    </message>
    <message>
        <source>%2 picked up at %1 s</source>
        <translation>%1초에 %2 획득</translation>
    </message>
    <message>
        <source>%2 opened at %1 s</source>
        <translation>%1초에 %2 열림</translation>
    </message>
    <message>
        <source>Spawning stopped at the limit of 10,000 at %1 s</source>
        <translation>%1초에 한도인 10,000에 도달하여 스폰 중지</translation>
    </message>
    <message>
        <source>Won in %1 s</source>
        <translation>%1초 만에 승리</translation>
    </message>
    <message>
        <source>Lost to %2 at %1 s</source>
        <translation>%1초에 %2에게 패배</translation>
    </message>
    <message>
        <source>Lost at %1 s</source>
        <translation>%1초에 패배</translation>
    </message>
    <message>
        <source>its body is larger than the limit of %1 tiles</source>
        <translation>몸체가 한도인 %1타일보다 큽니다</translation>
    </message>
    <message>
        <source>the behaviour has no states</source>
        <translation>행동에 상태가 없습니다</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>the best run found nothing more to go to after %1 s</source>
        <translation>최선의 플레이도 %1초 후 더 갈 곳을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>the best run came within %1 tiles of %2 after %3 s</source>
        <translation>최선의 플레이는 %3초 후 %2에서 %1타일 이내까지 접근했습니다</translation>
    </message>
    <message>
        <source>%1 sees the player at the very start</source>
        <translation>시작하자마자 %1이(가) 플레이어를 발견합니다</translation>
    </message>
    <message>
        <source>the level has no player to steer</source>
        <translation>레벨에 조작할 플레이어가 없습니다</translation>
    </message>
    <message>
        <source>won in %1 s</source>
        <translation>%1초 만에 승리했습니다</translation>
    </message>
    <message>
        <source>time ran out; %1</source>
        <translation>시간이 다 되었습니다. %1</translation>
    </message>
    <message>
        <source>the moves that were tried do not win, which proves nothing; %1</source>
        <translation>시도한 움직임으로는 이기지 못했지만 불가능하다는 뜻은 아닙니다. %1</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>Preparing the run of %1…</source>
        <translation>%1의 플레이를 준비하는 중…</translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message numerus="yes">
        <source>%n Object(s)</source>
        <translation>
            <numerusform>오브젝트 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>오브젝트 %1</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>타일 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Tile(s)</source>
        <translation>
            <numerusform>타일 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Pick a tile first: click one in Tiles, or right-click one in the level.</source>
        <translation>먼저 타일을 고르세요: 타일 패널에서 클릭하거나 레벨에서 우클릭하세요.</translation>
    </message>
    <message>
        <source>Choose a tile layer to paint on.</source>
        <translation>칠할 타일 레이어를 고르세요.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>&quot;%1&quot; 레이어가 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>&quot;%1&quot; 레이어가 숨겨져 있습니다.</translation>
    </message>
    <message>
        <source>Cut to a New Layer</source>
        <translation>새 레이어로 잘라내기</translation>
    </message>
    <message>
        <source>Copy to a New Layer</source>
        <translation>새 레이어로 복사</translation>
    </message>
    <message numerus="yes">
        <source>Change %n Layer(s)</source>
        <translation>
            <numerusform>레이어 %n개 변경</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to paste</source>
        <translation>클릭하여 붙여넣기</translation>
    </message>
    <message>
        <source>&quot;%1&quot; draws its objects from the top down. Set its draw order to &quot;index&quot; to order them by hand.</source>
        <translation>&quot;%1&quot;은(는) 오브젝트를 위에서 아래 순서로 그립니다. 직접 순서를 정하려면 그리기 순서를 &quot;index&quot;로 설정하세요.</translation>
    </message>
    <message>
        <source>Make %1 Solid</source>
        <translation>%1 통과 불가로 설정</translation>
    </message>
    <message>
        <source>Make %1 Passable</source>
        <translation>%1 통과 가능으로 설정</translation>
    </message>
    <message>
        <source>Drag over the terrain&apos;s block of tiles in Tiles first.</source>
        <translation>먼저 타일 패널에서 지형의 타일 블록을 드래그하세요.</translation>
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
        <translation>%1타일</translation>
    </message>
    <message>
        <source>Select the character that is to walk the route first.</source>
        <translation>먼저 순찰로를 걸을 캐릭터를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 cannot walk a route without a Mover.</source>
        <translation>%1은(는) Mover가 없으면 순찰로를 걸을 수 없습니다.</translation>
    </message>
    <message>
        <source>Draw Route for %1</source>
        <translation>%1의 순찰로 그리기</translation>
    </message>
    <message>
        <source>Pick a prefab first: click one in Prefabs.</source>
        <translation>먼저 프리팹을 고르세요: 프리팹 패널에서 클릭하세요.</translation>
    </message>
    <message>
        <source>Pick a tile first: click one in Tiles.</source>
        <translation>먼저 타일을 고르세요: 타일 패널에서 클릭하세요.</translation>
    </message>
    <message>
        <source>Select two points next to each other first.</source>
        <translation>먼저 이웃한 두 점을 선택하세요.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Only a polyline has ends to go on from.</source>
        <translation>폴리라인만 끝에서 이어 그릴 수 있습니다.</translation>
    </message>
    <message>
        <source>There is no object here to link to.</source>
        <translation>여기에는 연결할 오브젝트가 없습니다.</translation>
    </message>
    <message>
        <source>Pick a terrain first: click one in Terrain, or right-click one in the level.</source>
        <translation>먼저 지형을 고르세요: 지형 패널에서 클릭하거나 레벨에서 우클릭하세요.</translation>
    </message>
    <message>
        <source>There is no terrain here to pick.</source>
        <translation>여기에는 고를 지형이 없습니다.</translation>
    </message>
    <message>
        <source>Shift: add. Ctrl: subtract. Drag the selection to move all that is in it; with Alt, only the chosen layers; then Ctrl: copy.</source>
        <translation>Shift: 추가. Ctrl: 빼기. 선택 영역을 드래그하면 안의 모든 것을 이동, Alt를 누르면 고른 레이어만, 이어서 Ctrl: 복사.</translation>
    </message>
    <message>
        <source>Drag to draw. Shift: equal sides. Alt: from the centre. Ctrl: snap to the grid.</source>
        <translation>드래그하여 그리기. Shift: 가로세로 같게. Alt: 중심에서. Ctrl: 격자에 스냅.</translation>
    </message>
    <message>
        <source>Click to place. Ctrl: switch snapping. Right-click: back to Select.</source>
        <translation>클릭하여 배치. Ctrl: 스냅 전환. 우클릭: 선택 도구로 돌아가기.</translation>
    </message>
    <message>
        <source>Drag to paint. Shift: line. Ctrl+Shift: ellipse. Right-drag: pick tiles; with Shift, cut them; with Ctrl, go to their layer.</source>
        <translation>드래그하여 칠하기. Shift: 직선. Ctrl+Shift: 타원. 우클릭 드래그: 타일 고르기(Shift는 잘라내기, Ctrl은 해당 레이어로 이동).</translation>
    </message>
    <message>
        <source>Drag to paint terrain. Ctrl: whole tiles. Shift: line. Alt: symmetry. Right-click: pick a terrain.</source>
        <translation>드래그하여 지형 칠하기. Ctrl: 타일 전체. Shift: 직선. Alt: 대칭. 우클릭: 지형 고르기.</translation>
    </message>
    <message>
        <source>Click to fill an area. Shift: fill the selection. Right-click: pick tiles.</source>
        <translation>클릭하여 영역 채우기. Shift: 선택 영역 채우기. 우클릭: 타일 고르기.</translation>
    </message>
    <message>
        <source>Drag to fill a shape. Shift: equal sides. Alt: from the centre. Ctrl: only its edge. Right-click: pick tiles.</source>
        <translation>드래그하여 도형 채우기. Shift: 가로세로 같게. Alt: 중심에서. Ctrl: 테두리만. 우클릭: 타일 고르기.</translation>
    </message>
    <message>
        <source>Drag to erase. Right-drag: a rectangle. Shift: on all layers.</source>
        <translation>드래그하여 지우기. 우클릭 드래그: 사각형. Shift: 모든 레이어.</translation>
    </message>
    <message>
        <source>Shift: add. Alt+click: the one below. Click again: rotate. While dragging, Ctrl: snap, or keep the shape; Shift: from the centre.</source>
        <translation>Shift: 추가. Alt+클릭: 아래 것 선택. 다시 클릭: 회전. 드래그 중 Ctrl: 스냅 또는 비율 유지, Shift: 중심에서.</translation>
    </message>
    <message>
        <source>Drag points or sides. Double-click a side: add a point. Shift: select more. Ctrl: snap. Right-click: more.</source>
        <translation>점이나 변을 드래그. 변 더블 클릭: 점 추가. Shift: 추가 선택. Ctrl: 스냅. 우클릭: 더 보기.</translation>
    </message>
    <message>
        <source>Click the object to link to. Right-click: never mind.</source>
        <translation>연결할 오브젝트를 클릭. 우클릭: 취소.</translation>
    </message>
    <message>
        <source>Drag to offset the chosen layers. Ctrl: by whole tiles.</source>
        <translation>드래그하여 고른 레이어의 오프셋 조정. Ctrl: 타일 단위.</translation>
    </message>
    <message>
        <source>The history is playing, so the level cannot be edited. %1: leave.</source>
        <translation>작업 내역을 재생 중이어서 레벨을 편집할 수 없습니다. %1: 나가기.</translation>
    </message>
    <message>
        <source>Click the points. Click the first to close; %1 or right-click ends a line. %2: one back. Ctrl: snap.</source>
        <translation>점을 차례로 클릭. 첫 점을 클릭하면 닫기, %1 또는 우클릭으로 선 끝내기. %2: 하나 뒤로. Ctrl: 스냅.</translation>
    </message>
    <message>
        <source>Click where it walks. Click the start for a round; %1 or right-click ends a line. %2: one back.</source>
        <translation>걸어갈 곳을 클릭. 시작점을 클릭하면 순환, %1 또는 우클릭으로 선 끝내기. %2: 하나 뒤로.</translation>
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
        <translation>가장 가까운 %1</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>home</source>
        <translation>거점</translation>
    </message>
    <message>
        <source>the last known place</source>
        <translation>마지막으로 확인한 위치</translation>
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
        <translation>(%1) 아님</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>(%1) for %2 s</source>
        <translation>%2초 동안 (%1)</translation>
    </message>
    <message>
        <source>%1 for %2 s</source>
        <translation>%2초 동안 %1</translation>
    </message>
    <message>
        <source>player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>only the game knows %1</source>
        <translation>%1은(는) 게임에서만 알 수 있음</translation>
    </message>
    <message>
        <source>%1, for %2 of %3 s</source>
        <translation>%1, %3초 중 %2초 지속</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>target</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>방향 돌리기</translation>
    </message>
    <message>
        <source>Faces a target or a direction.</source>
        <translation>대상이나 방향을 바라봅니다.</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>look around %1° in %2 s</source>
        <translation>%2초 동안 %1° 둘러보기</translation>
    </message>
    <message>
        <source>Sweeps from side to side, or with 360 all round.</source>
        <translation>좌우로 둘러봅니다. 360이면 한 바퀴 돕니다.</translation>
    </message>
    <message>
        <source>height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>점프</translation>
    </message>
    <message>
        <source>A height of 0 is a full jump. It is done on landing.</source>
        <translation>높이 0은 최대 점프입니다. 착지하면 완료됩니다.</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>대시</translation>
    </message>
    <message>
        <source>Bursts forward.</source>
        <translation>앞으로 돌진합니다.</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>Uses its weapon.</source>
        <translation>무기를 사용합니다.</translation>
    </message>
    <message>
        <source>shoot</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>Fires a projectile.</source>
        <translation>투사체를 쏩니다.</translation>
    </message>
    <message>
        <source>use the special attack</source>
        <translation>특수 공격 사용</translation>
    </message>
    <message>
        <source>Swings all round, or fires a fan of three.</source>
        <translation>사방으로 휘두르거나 부채꼴로 세 발을 쏩니다.</translation>
    </message>
    <message>
        <source>swap weapons</source>
        <translation>무기 교체</translation>
    </message>
    <message>
        <source>Takes its next weapon.</source>
        <translation>다음 무기를 듭니다.</translation>
    </message>
    <message>
        <source>interact</source>
        <translation>상호 작용</translation>
    </message>
    <message>
        <source>Works a trigger that it touches.</source>
        <translation>닿아 있는 트리거를 작동합니다.</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1 없음</translation>
    </message>
    <message>
        <source>%1 is %2, wanted %3 %4</source>
        <translation>%1 값은 %2, 조건은 %3 %4</translation>
    </message>
    <message>
        <source>%1 of %2 s have passed</source>
        <translation>%2초 중 %1초 지남</translation>
    </message>
    <message>
        <source>after %1 s</source>
        <translation>%1초 후</translation>
    </message>
    <message>
        <source>A timer that starts with the state.</source>
        <translation>상태와 함께 시작되는 타이머입니다.</translation>
    </message>
    <message>
        <source>before %1 s</source>
        <translation>%1초가 되기 전</translation>
    </message>
    <message>
        <source>is done</source>
        <translation>완료됨</translation>
    </message>
    <message>
        <source>It has arrived, or its other actions have finished.</source>
        <translation>도착했거나 다른 동작이 끝났습니다.</translation>
    </message>
    <message>
        <source>is not done</source>
        <translation>완료되지 않음</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>초당</translation>
    </message>
    <message>
        <source>by chance, %1 a second</source>
        <translation>무작위로 초당 %1회</translation>
    </message>
    <message>
        <source>At random, that often.</source>
        <translation>그 빈도로 무작위로 성립합니다.</translation>
    </message>
    <message>
        <source>no luck, at %1 a second</source>
        <translation>초당 %1회 확률에서 빗나감</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>변수</translation>
    </message>
    <message>
        <source>is</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Compares a variable, Health or the count of an item.</source>
        <translation>변수, Health 또는 아이템 개수를 비교합니다.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 그리고 %2</translation>
    </message>
    <message>
        <source>all of these</source>
        <translation>모두 충족</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>any of these</source>
        <translation>하나 이상 충족</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>모두 불충족</translation>
    </message>
    <message>
        <source>its sight is off</source>
        <translation>시야가 꺼져 있음</translation>
    </message>
    <message>
        <source>%1 is in sight, %2 tiles away</source>
        <translation>%1이(가) 시야 안, %2타일 거리</translation>
    </message>
    <message>
        <source>%1 is %2 tiles away, range %3</source>
        <translation>%1까지 %2타일, 시야 거리 %3</translation>
    </message>
    <message>
        <source>%1 is %2° to the side, cone ±%3°</source>
        <translation>%1이(가) 옆으로 %2°, 시야각 ±%3°</translation>
    </message>
    <message>
        <source>%1 is behind a wall</source>
        <translation>%1이(가) 벽 뒤에 있음</translation>
    </message>
    <message>
        <source>%1 is %2 tiles away</source>
        <translation>%1까지 %2타일</translation>
    </message>
    <message>
        <source>%1, limit %2</source>
        <translation>%1, 한도 %2</translation>
    </message>
    <message>
        <source>touches %1</source>
        <translation>%1에 닿음</translation>
    </message>
    <message>
        <source>sees %1</source>
        <translation>%1이(가) 보임</translation>
    </message>
    <message>
        <source>It is in the sight cone, with no wall between.</source>
        <translation>시야 안에 있고 사이에 벽이 없습니다.</translation>
    </message>
    <message>
        <source>does not see %1</source>
        <translation>%1이(가) 보이지 않음</translation>
    </message>
    <message>
        <source>within</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>is within %2 tiles of %1</source>
        <translation>%1에서 %2타일 이내</translation>
    </message>
    <message>
        <source>How near or far it is, through walls too.</source>
        <translation>대상과의 거리입니다. 벽 너머도 잽니다.</translation>
    </message>
    <message>
        <source>is over %2 tiles from %1</source>
        <translation>%1에서 %2타일 넘게 떨어짐</translation>
    </message>
    <message>
        <source>on top</source>
        <translation>위에서</translation>
    </message>
    <message>
        <source>Their bodies meet.</source>
        <translation>몸체가 서로 닿습니다.</translation>
    </message>
    <message>
        <source>does not touch %1</source>
        <translation>%1에 닿지 않음</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>신호</translation>
    </message>
    <message>
        <source>hears “%1”</source>
        <translation>“%1” 수신</translation>
    </message>
    <message>
        <source>A signal has reached it.</source>
        <translation>신호가 도달했습니다.</translation>
    </message>
    <message>
        <source>does not hear “%1”</source>
        <translation>“%1” 수신 안 됨</translation>
    </message>
    <message>
        <source>is hurt</source>
        <translation>피해를 받음</translation>
    </message>
    <message>
        <source>It was hit in the last tick.</source>
        <translation>직전 틱에 공격을 받았습니다.</translation>
    </message>
    <message>
        <source>is not hurt</source>
        <translation>피해를 받지 않음</translation>
    </message>
    <message>
        <source>is stuck</source>
        <translation>막혀 있음</translation>
    </message>
    <message>
        <source>It has got nowhere for half a second.</source>
        <translation>0.5초 동안 나아가지 못했습니다.</translation>
    </message>
    <message>
        <source>is not stuck</source>
        <translation>막혀 있지 않음</translation>
    </message>
    <message>
        <source>has a wall ahead</source>
        <translation>앞에 벽이 있음</translation>
    </message>
    <message>
        <source>Something solid blocks its way.</source>
        <translation>통과할 수 없는 것이 길을 막고 있습니다.</translation>
    </message>
    <message>
        <source>has no wall ahead</source>
        <translation>앞에 벽이 없음</translation>
    </message>
    <message>
        <source>has a drop ahead</source>
        <translation>앞에 낭떠러지가 있음</translation>
    </message>
    <message>
        <source>The ground ends at a ledge.</source>
        <translation>발판이 거기서 끝납니다.</translation>
    </message>
    <message>
        <source>has no drop ahead</source>
        <translation>앞에 낭떠러지가 없음</translation>
    </message>
    <message>
        <source>is on the ground</source>
        <translation>땅에 있음</translation>
    </message>
    <message>
        <source>It has landed.</source>
        <translation>착지했습니다.</translation>
    </message>
    <message>
        <source>is in the air</source>
        <translation>공중에 있음</translation>
    </message>
    <message>
        <source>which</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>has its %1 ready</source>
        <translation>%1 준비됨</translation>
    </message>
    <message>
        <source>The cooldown is over.</source>
        <translation>쿨다운이 끝났습니다.</translation>
    </message>
    <message>
        <source>waits for its %1</source>
        <translation>%1 대기 중</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>%1(으)로 이동</translation>
    </message>
    <message>
        <source>Chases, or returns. It finds a way, and is done on arriving.</source>
        <translation>쫓아가거나 돌아옵니다. 길을 찾아가며 도착하면 완료됩니다.</translation>
    </message>
    <message>
        <source>follow the route</source>
        <translation>순찰로 따라가기</translation>
    </message>
    <message>
        <source>Patrols, going on where it left off.</source>
        <translation>멈췄던 곳부터 이어서 순찰합니다.</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>반경</translation>
    </message>
    <message>
        <source>wander within %1 tiles</source>
        <translation>%1타일 안에서 배회</translation>
    </message>
    <message>
        <source>Walks between random places around home.</source>
        <translation>거점 주변의 무작위 위치를 돌아다닙니다.</translation>
    </message>
    <message>
        <source>flee from %1</source>
        <translation>%1에게서 도망</translation>
    </message>
    <message>
        <source>Runs away.</source>
        <translation>달아납니다.</translation>
    </message>
    <message>
        <source>walk %1</source>
        <translation>%1 방향으로 걷기</translation>
    </message>
    <message>
        <source>Moves in a straight line.</source>
        <translation>직선으로 이동합니다.</translation>
    </message>
    <message>
        <source>stand still</source>
        <translation>가만히 있기</translation>
    </message>
    <message>
        <source>Stops, and waits.</source>
        <translation>멈춰서 기다립니다.</translation>
    </message>
    <message>
        <source>to</source>
        <translation>대상 상태</translation>
    </message>
    <message>
        <source>name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>send “%1”</source>
        <translation>“%1” 보내기</translation>
    </message>
    <message>
        <source>A signal, such as an alarm. “win” and “lose” end the run.</source>
        <translation>경보 같은 신호입니다. “win”과 “lose”는 플레이를 끝냅니다.</translation>
    </message>
    <message>
        <source>spawn</source>
        <translation>스폰</translation>
    </message>
    <message>
        <source>Makes what its Spawner makes.</source>
        <translation>Spawner에 설정된 것을 만듭니다.</translation>
    </message>
    <message>
        <source>add</source>
        <translation>더하기</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Gives a variable a value, or counts with it.</source>
        <translation>변수에 값을 넣거나 더합니다.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Shows a speech bubble.</source>
        <translation>말풍선을 표시합니다.</translation>
    </message>
    <message>
        <source>disappear</source>
        <translation>사라지기</translation>
    </message>
    <message>
        <source>Dies, or is removed from the world.</source>
        <translation>죽거나 월드에서 제거됩니다.</translation>
    </message>
    <message>
        <source>towards</source>
        <translation>향할 대상</translation>
    </message>
    <message>
        <source>of</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>say “%1” for %2 s</source>
        <translation>%2초 동안 “%1” 말하기</translation>
    </message>
    <message>
        <source>seconds held</source>
        <translation>지속 시간(초)</translation>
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
        <translation>선택한 프레임의 시간</translation>
    </message>
    <message>
        <source>While this is down, tiles that you pick are added as frames</source>
        <translation>켜져 있는 동안 고른 타일이 프레임으로 추가됩니다</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>앞으로</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Remove the selected frames, or all</source>
        <translation>선택한 프레임 또는 전체 제거</translation>
    </message>
    <message>
        <source>Drag over the frames to animate the first of them.</source>
        <translation>프레임으로 쓸 타일을 드래그하면 첫 타일에 애니메이션이 적용됩니다.</translation>
    </message>
</context>
<context>
    <name>rehearsal::AppearancePage</name>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>A new language is used from the next start. The translations were made by a language model.</source>
        <translation>새 언어는 다음 실행부터 적용됩니다. 번역은 언어 모델이 만들었습니다.</translation>
    </message>
</context>
<context>
    <name>rehearsal::BehaviorPanel</name>
    <message>
        <source>Select a character to see its behaviour.</source>
        <translation>캐릭터를 선택하면 행동이 표시됩니다.</translation>
    </message>
    <message>
        <source>has no behaviour.</source>
        <translation>행동이 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>runs “%1”, which %n characters share</source>
        <translation>
            <numerusform>“%1” 실행(캐릭터 %n명이 공유)</numerusform>
        </translation>
    </message>
    <message>
        <source>runs “%1”</source>
        <translation>“%1” 실행</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>보내기</translation>
    </message>
    <message>
        <source>Send a signal</source>
        <translation>신호 보내기</translation>
    </message>
    <message>
        <source>Send the signal “%1”</source>
        <translation>“%1” 신호 보내기</translation>
    </message>
</context>
<context>
    <name>rehearsal::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>캔버스</translation>
    </message>
</context>
<context>
    <name>rehearsal::CollisionPage</name>
    <message>
        <source>Pick a tile to draw its collision shapes.</source>
        <translation>충돌 도형을 그릴 타일을 고르세요.</translation>
    </message>
</context>
<context>
    <name>rehearsal::DetailsForm</name>
    <message>
        <source>Combine it with another condition</source>
        <translation>다른 조건과 결합</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>세부 정보</translation>
    </message>
</context>
<context>
    <name>rehearsal::Document</name>
    <message>
        <source>Opening %1…</source>
        <translation>%1 여는 중…</translation>
    </message>
</context>
<context>
    <name>rehearsal::DocumentTabs</name>
    <message>
        <source>Start page</source>
        <translation>시작 페이지</translation>
    </message>
    <message>
        <source>%1 •</source>
        <translation>%1 •</translation>
    </message>
    <message>
        <source>Saving asks where to put it.</source>
        <translation>저장할 때 위치를 묻습니다.</translation>
    </message>
</context>
<context>
    <name>rehearsal::FileWatcher</name>
    <message>
        <source>%1 was not reloaded, and stays as it is here: %2</source>
        <translation>%1을(를) 다시 불러오지 못해 현재 내용을 유지합니다: %2</translation>
    </message>
    <message>
        <source>%1 has changed both here and on the disk. Whichever you choose, Undo gives the other.</source>
        <translation>%1이(가) 여기와 디스크에서 모두 변경되었습니다. 어느 쪽을 골라도 실행 취소하면 다른 쪽으로 바뀝니다.</translation>
    </message>
    <message>
        <source>Show Differences…</source>
        <translation>차이점 보기…</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>내 것 유지</translation>
    </message>
    <message>
        <source>Take the Disk&apos;s</source>
        <translation>디스크 내용 사용</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Comparing %1 with the disk…</source>
        <translation>%1을(를) 디스크와 비교하는 중…</translation>
    </message>
</context>
<context>
    <name>rehearsal::GraphView</name>
    <message>
        <source>Behaviour graph</source>
        <translation>행동 그래프</translation>
    </message>
    <message>
        <source>Double-click: add a state. Drag from its edge: add a transition. Drag it onto another: nest it.</source>
        <translation>더블 클릭: 상태 추가. 가장자리에서 드래그: 전이 추가. 다른 상태 위로 드래그: 중첩.</translation>
    </message>
    <message>
        <source>Drag from here to add a transition</source>
        <translation>여기서 드래그하여 전이 추가</translation>
    </message>
    <message>
        <source>Double-click to add a state.</source>
        <translation>더블 클릭하여 상태를 추가하세요.</translation>
    </message>
</context>
<context>
    <name>rehearsal::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>작업 내역</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>열었을 때</translation>
    </message>
</context>
<context>
    <name>rehearsal::InspectorForm</name>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 제거</translation>
    </message>
    <message>
        <source>%1 is not set here: it is the default, or comes from the prefab, tile or class</source>
        <translation>%1은(는) 여기서 설정되지 않았습니다: 기본값이거나 프리팹, 타일 또는 클래스의 값입니다</translation>
    </message>
    <message>
        <source>%1 is set here, in place of what the prefab has</source>
        <translation>%1은(는) 프리팹의 값 대신 여기서 설정되었습니다</translation>
    </message>
    <message>
        <source>Add an item to %1</source>
        <translation>%1에 항목 추가</translation>
    </message>
    <message>
        <source>Apply %1 to the prefab</source>
        <translation>%1을(를) 프리팹에 적용</translation>
    </message>
    <message>
        <source>Reset %1 to what the prefab has</source>
        <translation>%1을(를) 프리팹의 값으로 되돌리기</translation>
    </message>
</context>
<context>
    <name>rehearsal::InspectorPanel</name>
    <message>
        <source>Component</source>
        <translation>컴포넌트</translation>
    </message>
    <message>
        <source>Add Component</source>
        <translation>컴포넌트 추가</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>새 속성</translation>
    </message>
    <message>
        <source>Type of the new property</source>
        <translation>새 속성의 유형</translation>
    </message>
    <message>
        <source>Add the property</source>
        <translation>속성 추가</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>표시할 내용 없음</translation>
    </message>
    <message>
        <source>%1 (object %2)</source>
        <translation>%1 (오브젝트 %2)</translation>
    </message>
    <message>
        <source>%1 (layer)</source>
        <translation>%1 (레이어)</translation>
    </message>
    <message>
        <source>%1 (tileset)</source>
        <translation>%1 (타일셋)</translation>
    </message>
</context>
<context>
    <name>rehearsal::Journal</name>
    <message>
        <source>Changes cannot be kept safe from a crash, so save often. %1</source>
        <translation>비정상 종료 시 변경 내용을 보호할 수 없으니 자주 저장하세요. %1</translation>
    </message>
</context>
<context>
    <name>rehearsal::JournalShelf</name>
    <message>
        <source>Unsaved changes were recovered. You can go on, save, or undo them.</source>
        <translation>저장하지 않은 변경 내용을 복구했습니다. 계속 작업하거나 저장하거나 실행 취소할 수 있습니다.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (복구됨)</translation>
    </message>
    <message>
        <source>Delete that work for good?</source>
        <translation>그 작업을 영구히 삭제하시겠습니까?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>No, Keep That Work</source>
        <translation>아니요, 작업 유지</translation>
    </message>
    <message>
        <source>There is unsaved work from %1 on another version of this level.</source>
        <translation>이 레벨의 다른 버전에 저장하지 않은 작업(%1)이 있습니다.</translation>
    </message>
    <message>
        <source>Open as a Copy</source>
        <translation>사본으로 열기</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>작업 내역을 읽는 중…</translation>
    </message>
</context>
<context>
    <name>rehearsal::LaneView</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Click to see why it went to %1</source>
        <translation>클릭하여 %1(으)로 전이한 이유 보기</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Each character in the level gets a lane here.</source>
        <translation>레벨의 캐릭터마다 여기에 레인이 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>rehearsal::LayerTree</name>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
</context>
<context>
    <name>rehearsal::LayersPanel</name>
    <message>
        <source>New Layer</source>
        <translation>새 레이어</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>숨기기</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>잠금 해제</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>Solid; click to let characters through</source>
        <translation>통과 불가. 클릭하면 캐릭터가 통과할 수 있습니다</translation>
    </message>
    <message>
        <source>Mark as solid</source>
        <translation>통과 불가로 설정</translation>
    </message>
</context>
<context>
    <name>rehearsal::MacrosPage</name>
    <message>
        <source>Macros</source>
        <translation>매크로</translation>
    </message>
    <message>
        <source>Set Shortcut</source>
        <translation>단축키 설정</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Record one from the Macros menu. Each is an edit script, which rehearsal-cli apply also runs.</source>
        <translation>매크로 메뉴에서 기록하세요. 각 매크로는 편집 스크립트이며 rehearsal-cli apply로도 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>The macro stays as it was.</source>
        <translation>매크로는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Rename Macro</source>
        <translation>매크로 이름 바꾸기</translation>
    </message>
    <message>
        <source>Import Macros</source>
        <translation>매크로 가져오기</translation>
    </message>
    <message>
        <source>Edit scripts (*.jsonl);;All files (*)</source>
        <translation>편집 스크립트 (*.jsonl);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Export Macro</source>
        <translation>매크로 내보내기</translation>
    </message>
    <message>
        <source>Edit scripts (*.jsonl)</source>
        <translation>편집 스크립트 (*.jsonl)</translation>
    </message>
</context>
<context>
    <name>rehearsal::MainWindow</name>
    <message>
        <source>Your shortcuts could not be stored. %1</source>
        <translation>단축키를 저장하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Your shortcuts cannot be read, and changes to them are not stored. %1</source>
        <translation>단축키를 읽을 수 없어 변경 내용이 저장되지 않습니다. %1</translation>
    </message>
    <message>
        <source>Set the File Aside</source>
        <translation>파일 따로 보관</translation>
    </message>
</context>
<context>
    <name>rehearsal::MinimapPanel</name>
    <message>
        <source>Minimap</source>
        <translation>미니맵</translation>
    </message>
</context>
<context>
    <name>rehearsal::MissingFilesBar</name>
    <message>
        <source>Locate…</source>
        <translation>위치 지정…</translation>
    </message>
    <message>
        <source>Keep Every Cell&apos;s Picture</source>
        <translation>모든 셀의 이미지 유지</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (외 %2개)</translation>
    </message>
</context>
<context>
    <name>rehearsal::NoticeStrip</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>rehearsal::ObjectsPanel</name>
    <message>
        <source>On the layer %1</source>
        <translation>%1 레이어에 있음</translation>
    </message>
    <message>
        <source>Search; Enter selects all found</source>
        <translation>검색(Enter로 모두 선택)</translation>
    </message>
    <message>
        <source>Search the objects</source>
        <translation>오브젝트 검색</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>오브젝트</translation>
    </message>
</context>
<context>
    <name>rehearsal::OfferPicker</name>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>일치하는 항목이 없습니다. 단어를 줄여 보세요.</translation>
    </message>
</context>
<context>
    <name>rehearsal::PictureWatcher</name>
    <message>
        <source>Every cell has kept its picture.</source>
        <translation>모든 셀의 이미지를 유지했습니다.</translation>
    </message>
</context>
<context>
    <name>rehearsal::PlaytestDialog</name>
    <message>
        <source>Let the solver play</source>
        <translation>솔버가 플레이</translation>
    </message>
    <message>
        <source>Let the solver play, in a copy of this playtest</source>
        <translation>이 플레이테스트의 사본에서 솔버가 플레이</translation>
    </message>
    <message>
        <source>Number of seeds</source>
        <translation>시드 수</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>제한 시간</translation>
    </message>
    <message>
        <source>Playtest %1</source>
        <translation>플레이테스트 %1</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 초</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>최대 플레이 시간</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>기대 결과</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>기대 결과</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>승리함</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>패배함</translation>
    </message>
    <message>
        <source>Is never seen</source>
        <translation>한 번도 들키지 않음</translation>
    </message>
    <message>
        <source>Is never hurt</source>
        <translation>한 번도 피해를 받지 않음</translation>
    </message>
    <message>
        <source>Nobody is stuck</source>
        <translation>아무도 막히지 않음</translation>
    </message>
    <message>
        <source>Reaches a state</source>
        <translation>상태에 도달함</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>캐릭터</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>at any time</source>
        <translation>언제든지</translation>
    </message>
    <message>
        <source>within </source>
        <translation>제한 </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
</context>
<context>
    <name>rehearsal::PlaytestsPanel</name>
    <message>
        <source>Playtest</source>
        <translation>플레이테스트</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Time in a run, of all characters</source>
        <translation>플레이당 시간(모든 캐릭터)</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>히트맵</translation>
    </message>
    <message>
        <source>No heatmap</source>
        <translation>히트맵 없음</translation>
    </message>
    <message>
        <source>Where they go</source>
        <translation>지나간 곳</translation>
    </message>
    <message>
        <source>Where they see</source>
        <translation>본 곳</translation>
    </message>
    <message>
        <source>Where they die</source>
        <translation>죽은 곳</translation>
    </message>
    <message>
        <source>Where they get stuck</source>
        <translation>막힌 곳</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>%1 of %2 passed; %3% won</source>
        <translation>%2회 중 %1회 통과, 승률 %3%</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>시드 %1</translation>
    </message>
    <message>
        <source>Running: %1 of %2 done.</source>
        <translation>실행 중: %1 / %2 완료.</translation>
    </message>
    <message>
        <source>Play, then save the run as a playtest.</source>
        <translation>플레이한 다음 플레이테스트로 저장하세요.</translation>
    </message>
    <message>
        <source>They have not been run yet.</source>
        <translation>아직 실행하지 않았습니다.</translation>
    </message>
    <message>
        <source>The level has changed since they ran.</source>
        <translation>실행한 뒤 레벨이 변경되었습니다.</translation>
    </message>
    <message>
        <source>All passed.</source>
        <translation>모두 통과했습니다.</translation>
    </message>
    <message>
        <source>Click a failure to go to its moment.</source>
        <translation>실패를 클릭하면 그 시점으로 이동합니다.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 s, %2%</source>
        <translation>%1초, %2%</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>seldom</source>
        <translation>드묾</translation>
    </message>
    <message>
        <source>often</source>
        <translation>잦음</translation>
    </message>
</context>
<context>
    <name>rehearsal::PrefabsPanel</name>
    <message>
        <source>Prefabs</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>%1: drag it onto the level, or click here and then there</source>
        <translation>%1: 레벨로 드래그하거나, 여기를 클릭한 뒤 놓을 곳을 클릭</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>매크로</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>모양</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreviewPanel</name>
    <message>
        <source>What to show</source>
        <translation>표시할 내용</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (외 %2개)</translation>
    </message>
    <message>
        <source>Replaying; %1 takes over. %2</source>
        <translation>리플레이 중. %1 키로 조작을 이어받습니다. %2</translation>
    </message>
    <message>
        <source>%1. %2 takes back a move.</source>
        <translation>%1. %2 키로 한 수 무릅니다.</translation>
    </message>
    <message>
        <source>Drag in a Wanderer to see it walk.</source>
        <translation>Wanderer를 끌어다 놓으면 걷는 모습을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 gives the keyboard back.</source>
        <translation>%1 키로 조작을 끝냅니다.</translation>
    </message>
    <message>
        <source>%1 takes control of the selected character or the player.</source>
        <translation>%1 키로 선택한 캐릭터나 플레이어를 조작합니다.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreviewView</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
</context>
<context>
    <name>rehearsal::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>문제가 발견되지 않았습니다.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>위치 지정…</translation>
    </message>
</context>
<context>
    <name>rehearsal::PulseBox</name>
    <message>
        <source>Not running</source>
        <translation>실행 중 아님</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>현재: %1</translation>
    </message>
    <message>
        <source>No transition leads out of this state.</source>
        <translation>이 상태에서 나가는 전이가 없습니다.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
</context>
<context>
    <name>rehearsal::ReplaceBar</name>
    <message>
        <source>All layers</source>
        <translation>모든 레이어</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>바꿀 타일</translation>
    </message>
    <message>
        <source>Click here, and then pick a tile in Tiles or right-click one in the level</source>
        <translation>여기를 클릭한 뒤 타일 패널에서 고르거나 레벨에서 타일을 우클릭</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation>타일 고르기</translation>
    </message>
</context>
<context>
    <name>rehearsal::ReplayBar</name>
    <message>
        <source>Play or pause</source>
        <translation>재생/일시 정지</translation>
    </message>
    <message>
        <source>Position in the history</source>
        <translation>작업 내역에서의 위치</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 / %2: %3</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>처음</translation>
    </message>
</context>
<context>
    <name>rehearsal::Session</name>
    <message>
        <source>%1 cannot be saved there.</source>
        <translation>%1을(를) 그 위치에 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first, or choose another name.</source>
        <translation>%1이(가) 다른 탭에 열려 있습니다. 먼저 닫거나 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 was not saved. Your work is still open.</source>
        <translation>%1이(가) 저장되지 않았습니다. 작업은 아직 열려 있습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1을(를) 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>제목 없음 %1</translation>
    </message>
    <message>
        <source>The level cannot be made.</source>
        <translation>레벨을 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation>%1을(를) 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 저장 중…</translation>
    </message>
    <message>
        <source>Changing %1…</source>
        <translation>%1 변경 중…</translation>
    </message>
    <message>
        <source>Closing %1…</source>
        <translation>%1 닫는 중…</translation>
    </message>
</context>
<context>
    <name>rehearsal::SheetDialog</name>
    <message>
        <source>Tile width</source>
        <translation>타일 너비</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>타일 높이</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>여백</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>Give the level this tile size</source>
        <translation>이 타일 크기를 레벨에 적용</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>타일셋 추가</translation>
    </message>
    <message>
        <source>Tileset Grid</source>
        <translation>타일셋 격자</translation>
    </message>
    <message>
        <source>New Tileset</source>
        <translation>새 타일셋</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>이름(&amp;N)</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>타일 크기</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>여백(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>간격(&amp;S)</translation>
    </message>
    <message>
        <source>%1 × %2 tiles. Red parts of the picture are not used.</source>
        <translation>%1 × %2타일. 이미지의 빨간 부분은 사용되지 않습니다.</translation>
    </message>
    <message>
        <source>No whole tile fits.</source>
        <translation>온전한 타일이 들어가지 않습니다.</translation>
    </message>
</context>
<context>
    <name>rehearsal::ShortcutsPage</name>
    <message>
        <source>Only changed</source>
        <translation>변경된 것만</translation>
    </message>
    <message>
        <source>Keep the others</source>
        <translation>기존 것 유지</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>이름으로 검색</translation>
    </message>
    <message>
        <source>Or click here and press a key</source>
        <translation>또는 여기를 클릭하고 키 누르기</translation>
    </message>
    <message>
        <source>Click here, then press a key or button</source>
        <translation>여기를 클릭한 뒤 키나 버튼 누르기</translation>
    </message>
    <message>
        <source>Takes a key, an extra mouse button or a turn of the wheel</source>
        <translation>키, 마우스 추가 버튼 또는 휠 회전을 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>새 단축키</translation>
    </message>
    <message>
        <source>Adds the shortcut to those that the action has</source>
        <translation>동작의 기존 단축키에 추가합니다</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>연속 키</translation>
    </message>
    <message>
        <source>Two keys, one after the other</source>
        <translation>두 키를 차례로 누릅니다</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Keymaps (*.json)</source>
        <translation>키맵 (*.json)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Import Shortcuts</source>
        <translation>단축키 가져오기</translation>
    </message>
    <message>
        <source>The shortcuts stay as they were.</source>
        <translation>단축키는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Export Shortcuts</source>
        <translation>단축키 내보내기</translation>
    </message>
    <message>
        <source>The shortcuts were not exported.</source>
        <translation>단축키를 내보내지 못했습니다.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>모두 초기화</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>The other action loses the shortcut</source>
        <translation>다른 동작에서 이 단축키가 해제됩니다</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>맞바꾸기</translation>
    </message>
    <message>
        <source>The other action gets this one&apos;s shortcut</source>
        <translation>다른 동작이 이 동작의 단축키를 받습니다</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 opens the %2 menu.</source>
        <translation>%1은(는) %2 메뉴를 엽니다.</translation>
    </message>
    <message>
        <source>%1 is already used by %2.</source>
        <translation>%1은(는) 이미 %2에서 사용 중입니다.</translation>
    </message>
</context>
<context>
    <name>rehearsal::SolveBar</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Can the player get through? Solve finds out.</source>
        <translation>플레이어가 클리어할 수 있을까요? &apos;공략 탐색&apos;으로 알아보세요.</translation>
    </message>
</context>
<context>
    <name>rehearsal::Solving</name>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>Searching: so far %1.</source>
        <translation>탐색 중: 지금까지 %1.</translation>
    </message>
    <message>
        <source>The level cannot be run: %1</source>
        <translation>레벨을 실행할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Yes, unseen: %1.</source>
        <translation>들키지 않고 가능: %1.</translation>
    </message>
    <message>
        <source>Yes: %1.</source>
        <translation>가능: %1.</translation>
    </message>
    <message>
        <source>Impossible: %1.</source>
        <translation>불가능: %1.</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>알 수 없음: %1.</translation>
    </message>
    <message>
        <source>Unknown: the search was cancelled; %1.</source>
        <translation>알 수 없음: 탐색을 취소했습니다. %1.</translation>
    </message>
</context>
<context>
    <name>rehearsal::StartPage</name>
    <message>
        <source>New Top-down</source>
        <translation>새 탑다운</translation>
    </message>
    <message>
        <source>New Platformer</source>
        <translation>새 플랫포머</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>새로 만들기…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>초원</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>잠입</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>플랫포머</translation>
    </message>
    <message>
        <source>Recent levels</source>
        <translation>최근 레벨</translation>
    </message>
    <message>
        <source>The characters play the level while you edit it.</source>
        <translation>편집하는 동안 캐릭터가 레벨을 플레이합니다.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>최근 항목</translation>
    </message>
    <message>
        <source>%1  —  %2</source>
        <translation>%1  —  %2</translation>
    </message>
    <message>
        <source>Levels that you open or save are listed here.</source>
        <translation>열거나 저장한 레벨이 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>rehearsal::StatusBar</name>
    <message>
        <source>Tile %1, %2</source>
        <translation>타일 %1, %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장됨</translation>
    </message>
</context>
<context>
    <name>rehearsal::TerrainPage</name>
    <message>
        <source>Terrains</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>지형 세트</translation>
    </message>
    <message>
        <source>Make a set by dragging over its block of tiles</source>
        <translation>타일 블록을 드래그하여 세트 만들기</translation>
    </message>
    <message>
        <source>New empty set</source>
        <translation>새 빈 세트</translation>
    </message>
    <message>
        <source>Corner Set</source>
        <translation>모서리 세트</translation>
    </message>
    <message>
        <source>Edge Set</source>
        <translation>가장자리 세트</translation>
    </message>
    <message>
        <source>Mixed Set</source>
        <translation>혼합 세트</translation>
    </message>
    <message>
        <source>Remove the set</source>
        <translation>세트 제거</translation>
    </message>
    <message>
        <source>Drag to mark corners or edges. Right-drag clears.</source>
        <translation>드래그하여 모서리나 가장자리를 표시합니다. 우클릭 드래그로 지웁니다.</translation>
    </message>
    <message>
        <source>Choose the terrain&apos;s colour</source>
        <translation>지형 색상 선택</translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation>지형 추가</translation>
    </message>
    <message>
        <source>Remove the terrain</source>
        <translation>지형 제거</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>세트 %1</translation>
    </message>
    <message>
        <source>Drag over a terrain&apos;s block</source>
        <translation>지형 블록을 드래그하세요</translation>
    </message>
</context>
<context>
    <name>rehearsal::TerrainPanel</name>
    <message>
        <source>No terrains yet. Drag over a terrain&apos;s block in Tiles, and press Make Terrain.</source>
        <translation>아직 지형이 없습니다. 타일 패널에서 지형 블록을 드래그하고 &apos;지형 만들기&apos;를 누르세요.</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Erase %1</source>
        <translation>%1 지우기</translation>
    </message>
</context>
<context>
    <name>rehearsal::TileSheet</name>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
</context>
<context>
    <name>rehearsal::TilesPanel</name>
    <message>
        <source>Drop a picture on the window to make a tileset of it.</source>
        <translation>창에 이미지를 끌어다 놓으면 타일셋이 만들어집니다.</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>타일셋</translation>
    </message>
    <message>
        <source>No tilesets</source>
        <translation>타일셋 없음</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (찾을 수 없음)</translation>
    </message>
</context>
<context>
    <name>rehearsal::TilesetEditor</name>
    <message>
        <source>Pick tiles to edit their class, probability and properties in the inspector.</source>
        <translation>타일을 고르면 인스펙터에서 클래스, 확률, 속성을 편집할 수 있습니다.</translation>
    </message>
    <message>
        <source>Drag over tiles to make them solid, and again to let characters through.</source>
        <translation>타일을 드래그하면 통과 불가가 되고, 다시 드래그하면 통과할 수 있게 됩니다.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>통과 불가</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>애니메이션</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>지형</translation>
    </message>
</context>
<context>
    <name>rehearsal::TimelinePanel</name>
    <message>
        <source>Drag to scrub. Click a change of state to see why it happened.</source>
        <translation>드래그하여 시간을 이동합니다. 상태 변화를 클릭하면 그 이유가 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>rehearsal::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
</context>
<context>
    <name>rehearsal::ValueEditor</name>
    <message>
        <source>%1 (from %2 to %3)</source>
        <translation>%1 (%2~%3)</translation>
    </message>
    <message>
        <source>Pick it on the canvas</source>
        <translation>캔버스에서 고르기</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>파일 선택</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>색상 선택</translation>
    </message>
    <message>
        <source>various</source>
        <translation>여러 값</translation>
    </message>
</context>
</TS>
