<?xml version="1.0" encoding="UTF-8"?>
<bncDoc xml:id="DA2">
<teiHeader>
<fileDesc><titleStmt><title>Firms, States and Courts: notes for a course</title></titleStmt>
<sourceDesc><p>Model-written for the nebmr demo. The events, dates and speakers are invented.</p></sourceDesc></fileDesc>
<profileDesc><creation date="1993">1993</creation>
<textClass><classCode scheme="DLEE">W ac:polit law edu</classCode></textClass></profileDesc>
</teiHeader>
<wtext type="ACPROSE"><div>
<head>
<s n="1"><w>Who </w><w>decides</w><c>?</c></s>
</head>
<p>
<s n="2"><w>A </w><w>company </w><w>is </w><w>a </w><w>person </w><w>in </w><w>law</w><c>, </c><w>but </w><w>it </w><w>cannot </w><w>sign </w><w>its </w><w>own </w><w>name</w><c>.</c></s>
<s n="3"><w>When </w><w>we </w><w>say </w><w>that </w><w>Unilever </w><w>has </w><w>agreed </w><w>to </w><w>a </w><w>merger</w><c>, </c><w>we </w><w>mean </w><w>that </w><w>certain </w><w>people </w><w>in </w><w>a </w><w>certain </w><w>room </w><w>have </w><w>agreed </w><w>to </w><w>it</w><c>.</c></s>
<s n="4"><w>The </w><w>law </w><w>must </w><w>decide </w><w>which </w><w>people </w><w>count</w><c>, </c><w>and </w><w>it </w><w>has </w><w>not </w><w>always </w><w>decided </w><w>in </w><w>the </w><w>same </w><w>way</w><c>.</c></s>
<s n="5"><w>The </w><w>same </w><w>difficulty </w><w>arises </w><w>with </w><w>states</w><c>.</c></s>
</p>
<p>
<s n="6"><w>The </w><w>House </w><w>of </w><w>Lords </w><w>considered </w><w>the </w><w>question </w><w>more </w><w>than </w><w>once </w><w>in </w><w>the </w><w>last </w><w>century</w><c>.</c></s>
<s n="7"><w>The </w><w>Court </w><w>of </w><w>Appeal </w><w>held </w><w>that </w><w>a </w><w>director </w><w>may </w><w>be </w><w>the </w><w>mind </w><w>of </w><w>a </w><w>company </w><w>while </w><w>a </w><w>shop </w><w>manager </w><w>is </w><w>only </w><w>its </w><w>hands</w><c>.</c></s>
<s n="8"><w>Courts </w><w>in </w><w>Australia </w><w>and </w><w>New </w><w>Zealand </w><w>have </w><w>followed </w><w>that </w><w>view</w><c>.</c></s>
<s n="9"><w>Canada </w><w>has </w><w>rejected </w><w>it </w><w>in </w><w>favour </w><w>of </w><w>a </w><w>wider </w><w>test</w><c>.</c></s>
</p>
<head>
<s n="10"><w>Three </w><w>examples</w></s>
</head>
<p>
<s n="11"><w>Our </w><w>first </w><w>example </w><w>comes </w><w>from </w><w>the </w><w>motor </w><w>industry</w><c>.</c></s>
<s n="12"><w>Toyota </w><w>opened </w><w>a </w><w>plant </w><w>in </w><w>Derbyshire </w><w>in </w><w>1992</w><c>, </c><w>and </w><w>Honda </w><w>has </w><w>one </w><w>at </w><w>Swindon</w><c>.</c></s>
<s n="13"><w>Neither </w><w>firm </w><w>is </w><w>owned </w><w>in </w><w>Britain</w><c>, </c><w>yet </w><w>the </w><w>cars </w><w>count </w><w>as </w><w>British </w><w>exports</w><c>.</c></s>
<s n="14"><w>Italy </w><w>argued </w><w>for </w><w>some </w><w>years </w><w>that </w><w>a </w><w>Nissan </w><w>built </w><w>in </w><w>England </w><w>should </w><w>be </w><w>treated </w><w>as </w><w>Japanese</w><c>.</c></s>
<s n="15"><w>The </w><w>European </w><w>Commission </w><w>disagreed</w><c>.</c></s>
</p>
<p>
<s n="16"><w>The </w><w>second </w><w>concerns </w><w>oil</w><c>.</c></s>
<s n="17"><w>Shell </w><w>has </w><w>two </w><w>parent </w><w>companies</w><c>, </c><w>one </w><w>in </w><w>London </w><w>and </w><w>the </w><w>other </w><w>in </w><w>Holland</w><c>.</c></s>
<s n="18"><w>Its </w><w>subsidiaries </w><w>operate </w><w>in </w><w>more </w><w>than </w><w>a </w><w>hundred </w><w>countries</w><c>.</c></s>
<s n="19"><w>If </w><w>a </w><w>pipeline </w><w>leaks </w><w>in </w><w>Nigeria</w><c>, </c><w>it </w><w>is </w><w>far </w><w>from </w><w>obvious </w><w>where </w><w>the </w><w>farmer </w><w>should </w><w>sue</w><c>.</c></s>
<s n="20"><w>Nigeria </w><w>may </w><w>prefer </w><w>its </w><w>own </w><w>courts</w><c>, </c><w>and </w><w>the </w><w>farmer </w><w>may </w><w>not</w><c>.</c></s>
</p>
<p>
<s n="21"><w>The </w><w>third </w><w>is </w><w>banking</w><c>.</c></s>
<s n="22"><w>A </w><w>customer </w><w>who </w><w>walks </w><w>into </w><w>Lloyds </w><w>in </w><w>Bristol </w><w>deals </w><w>with </w><w>a </w><w>clerk</w><c>, </c><w>but </w><w>her </w><w>contract </w><w>is </w><w>with </w><w>the </w><w>bank</w><c>.</c></s>
<s n="23"><w>The </w><w>Bank </w><w>of </w><w>England </w><w>supervises </w><w>the </w><w>bank </w><w>and </w><w>has </w><w>no </w><w>duty </w><w>to </w><w>the </w><w>customer</w><c>.</c></s>
<s n="24"><w>Germany </w><w>gives </w><w>its </w><w>depositors </w><w>a </w><w>stronger </w><w>claim</w><c>.</c></s>
<s n="25"><w>Switzerland </w><w>has </w><w>always </w><w>refused </w><w>to </w><w>discuss </w><w>the </w><w>matter</w><c>.</c></s>
</p>
<head>
<s n="26"><w>States </w><w>as </w><w>actors</w></s>
</head>
<p>
<s n="27"><w>International </w><w>law </w><w>takes </w><w>the </w><w>fiction </w><w>further</w><c>.</c></s>
<s n="28"><w>We </w><w>say </w><w>that </w><w>Iraq </w><w>invaded </w><w>Kuwait</w><c>, </c><w>that </w><w>Egypt </w><w>recognised </w><w>Israel</w><c>, </c><w>and </w><w>that </w><w>Norway </w><w>voted </w><w>against </w><w>membership</w><c>.</c></s>
<s n="29"><w>In </w><w>the </w><w>first </w><w>case </w><w>the </w><w>actors </w><w>were </w><w>soldiers</w><c>, </c><w>in </w><w>the </w><w>second </w><w>ministers</w><c>, </c><w>and </w><w>in </w><w>the </w><w>third </w><w>the </w><w>whole </w><w>electorate</w><c>.</c></s>
<s n="30"><w>The </w><w>grammar </w><w>is </w><w>the </w><w>same </w><w>each </w><w>time</w><c>, </c><w>and </w><w>it </w><w>hides </w><w>the </w><w>difference</w><c>.</c></s>
</p>
<p>
<s n="31"><w>Since </w><w>Nuremberg</w><c>, </c><w>lawyers </w><w>have </w><w>been </w><w>less </w><w>willing </w><w>to </w><w>let </w><w>it </w><w>do </w><w>so</w><c>.</c></s>
<s n="32"><w>A </w><w>treaty </w><w>still </w><w>binds </w><w>France </w><w>whoever </w><w>governs </w><w>in </w><w>Paris</w><c>.</c></s>
<s n="33"><w>A </w><w>crime</w><c>, </c><w>however</w><c>, </c><w>is </w><w>committed </w><w>by </w><w>men </w><w>and </w><w>women</w><c>.</c></s>
<s n="34"><w>The </w><w>student </w><w>should </w><w>ask </w><w>of </w><w>every </w><w>such </w><w>sentence </w><w>who </w><w>it </w><w>was </w><w>that </w><w>acted</w><c>.</c></s>
<s n="35"><w>The </w><w>answer </w><w>is </w><w>seldom </w><w>printed </w><w>on </w><w>the </w><w>page</w><c>.</c></s>
</p>
</div></wtext>
</bncDoc>
