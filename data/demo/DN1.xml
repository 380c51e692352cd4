<?xml version="1.0" encoding="UTF-8"?>
<bncDoc xml:id="DN1">
<teiHeader>
<fileDesc><titleStmt><title>The Morning Courier: foreign and home news</title></titleStmt>
<sourceDesc><p>Model-written for the nebmr demo. The events, dates and speakers are invented.</p></sourceDesc></fileDesc>
<profileDesc><creation date="1992">1992-03-09</creation>
<textClass><classCode scheme="DLEE">W newsp brdsht nat: report</classCode></textClass></profileDesc>
</teiHeader>
<wtext type="NEWS"><div>
<head>
<s n="1"><w>Britain </w><w>signs </w><w>fisheries </w><w>treaty </w><w>in </w><w>Oslo</w></s>
</head>
<p>
<s n="2"><w>Britain </w><w>signed </w><w>the </w><w>North </w><w>Sea </w><w>fisheries </w><w>treaty </w><w>in </w><w>Oslo </w><w>yesterday</w><c>, </c><w>ending </w><w>two </w><w>years </w><w>of </w><w>argument </w><w>over </w><w>cod</w><c>.</c></s>
<s n="3"><w>Norway </w><w>had </w><w>threatened </w><w>to </w><w>close </w><w>its </w><w>waters </w><w>to </w><w>foreign </w><w>boats </w><w>from </w><w>April</w><c>.</c></s>
<s n="4"><w>Denmark </w><w>and </w><w>the </w><w>Netherlands </w><w>are </w><w>expected </w><w>to </w><w>sign </w><w>next </w><w>week</w><c>.</c></s>
<s n="5"><w>France </w><w>has </w><w>refused</w><c>, </c><w>and </w><w>says </w><w>that </w><w>the </w><w>quotas </w><w>favour </w><w>larger </w><w>fleets</w><c>.</c></s>
</p>
<p>
<s n="6"><w>The </w><w>agreement </w><w>was </w><w>reached </w><w>after </w><w>London </w><w>accepted </w><w>a </w><w>smaller </w><w>share </w><w>of </w><w>the </w><w>catch</w><c>.</c></s>
<s n="7"><w>Brussels </w><w>welcomed </w><w>the </w><w>news</w><c>, </c><w>but </w><w>warned </w><w>that </w><w>stocks </w><w>would </w><w>take </w><w>a </w><w>decade </w><w>to </w><w>recover</w><c>.</c></s>
<s n="8"><w>The </w><w>Ministry </w><w>of </w><w>Agriculture </w><w>said </w><w>that </w><w>no </w><w>harbour </w><w>in </w><w>Scotland </w><w>would </w><w>close</w><c>.</c></s>
<s n="9"><w>Skippers </w><w>in </w><w>Aberdeen </w><w>and </w><w>Peterhead </w><w>were </w><w>not </w><w>convinced</w><c>.</c></s>
</p>
<p>
<s n="10"><w>Most </w><w>of </w><w>the </w><w>fish </w><w>landed </w><w>in </w><w>Grimsby </w><w>now </w><w>comes </w><w>from </w><w>Iceland</w><c>.</c></s>
<s n="11"><w>The </w><w>town</w><c>, </c><w>which </w><w>once </w><w>had </w><w>six </w><w>hundred </w><w>trawlers</w><c>, </c><w>has </w><w>fewer </w><w>than </w><w>forty</w><c>.</c></s>
<s n="12"><w>Its </w><w>member </w><w>of </w><w>Parliament </w><w>called </w><w>the </w><w>treaty </w><w>a </w><w>surrender</w><c>.</c></s>
</p>
<head>
<s n="13"><w>Talks </w><w>on </w><w>the </w><w>border </w><w>stall</w></s>
</head>
<p>
<s n="14"><w>Talks </w><w>between </w><w>India </w><w>and </w><w>Pakistan </w><w>broke </w><w>up </w><w>without </w><w>agreement </w><w>in </w><w>Geneva </w><w>last </w><w>night</w><c>.</c></s>
<s n="15"><w>Delhi </w><w>accused </w><w>Islamabad </w><w>of </w><w>moving </w><w>troops </w><w>towards </w><w>the </w><w>mountains</w><c>.</c></s>
<s n="16"><w>Pakistan </w><w>denied </w><w>the </w><w>charge</w><c>.</c></s>
<s n="17"><w>The </w><w>United </w><w>Nations </w><w>has </w><w>offered </w><w>to </w><w>send </w><w>observers </w><w>to </w><w>Kashmir </w><w>before </w><w>the </w><w>snow </w><w>melts</w><c>.</c></s>
</p>
<p>
<s n="18"><w>Washington </w><w>urged </w><w>both </w><w>sides </w><w>to </w><w>show </w><w>restraint</w><c>.</c></s>
<s n="19"><w>The </w><w>United </w><w>States </w><w>sells </w><w>wheat </w><w>to </w><w>both </w><w>countries </w><w>and </w><w>is </w><w>anxious </w><w>not </w><w>to </w><w>take </w><w>sides</w><c>.</c></s>
<s n="20"><w>China</w><c>, </c><w>a </w><w>neighbour </w><w>of </w><w>both</w><c>, </c><w>has </w><w>said </w><w>nothing </w><w>in </w><w>public</w><c>.</c></s>
<s n="21"><w>Diplomats </w><w>in </w><w>New </w><w>York </w><w>fear </w><w>another </w><w>Suez</w><c>, </c><w>with </w><w>the </w><w>great </w><w>powers </w><w>drawn </w><w>in </w><w>one </w><w>by </w><w>one</w><c>.</c></s>
</p>
<head>
<s n="22"><w>Floods </w><w>reach </w><w>the </w><w>Danube </w><w>plain</w></s>
</head>
<p>
<s n="23"><w>Heavy </w><w>rain </w><w>has </w><w>flooded </w><w>forty </w><w>villages </w><w>in </w><w>southern </w><w>Hungary</w><c>.</c></s>
<s n="24"><w>The </w><w>road </w><w>from </w><w>Budapest </w><w>to </w><w>Belgrade </w><w>is </w><w>closed </w><w>in </w><w>three </w><w>places</w><c>.</c></s>
<s n="25"><w>Austria </w><w>has </w><w>sent </w><w>pumps </w><w>and </w><w>Germany </w><w>has </w><w>promised </w><w>money</w><c>.</c></s>
<s n="26"><w>Hungary </w><w>thanked </w><w>its </w><w>neighbours </w><w>and </w><w>asked </w><w>for </w><w>tents</w><c>.</c></s>
<s n="27"><w>The </w><w>Red </w><w>Cross </w><w>is </w><w>appealing </w><w>for </w><w>blankets</w><c>.</c></s>
</p>
<p>
<s n="28"><w>Romania </w><w>lies </w><w>downstream </w><w>and </w><w>has </w><w>about </w><w>four </w><w>days </w><w>to </w><w>prepare</w><c>.</c></s>
<s n="29"><w>Farmers </w><w>near </w><w>Arad </w><w>are </w><w>driving </w><w>their </w><w>cattle </w><w>to </w><w>higher </w><w>ground</w><c>.</c></s>
<s n="30"><w>The </w><w>last </w><w>flood </w><w>of </w><w>this </w><w>size </w><w>struck </w><w>Europe </w><w>in </w><w>1970</w><c>.</c></s>
</p>
<head>
<s n="31"><w>Minister </w><w>defends </w><w>prison </w><w>plan</w></s>
</head>
<p>
<s n="32"><w>The </w><w>Home </w><w>Office </w><w>announced </w><w>yesterday </w><w>that </w><w>two </w><w>prisons </w><w>will </w><w>be </w><w>built </w><w>in </w><w>Kent</w><c>.</c></s>
<s n="33"><w>Labour </w><w>attacked </w><w>the </w><w>plan </w><w>as </w><w>a </w><w>waste </w><w>of </w><w>money</w><c>.</c></s>
<s n="34"><w>A </w><w>Treasury </w><w>official </w><w>admitted </w><w>that </w><w>the </w><w>cost </w><w>had </w><w>doubled </w><w>since </w><w>the </w><w>autumn</w><c>.</c></s>
<s n="35"><w>The </w><w>prisons</w><c>, </c><w>near </w><w>Ashford </w><w>and </w><w>Maidstone</w><c>, </c><w>will </w><w>hold </w><w>nine </w><w>hundred </w><w>men</w><c>.</c></s>
</p>
<p>
<s n="36"><w>Downing </w><w>Street </w><w>insisted </w><w>that </w><w>the </w><w>minister </w><w>had </w><w>the </w><w>full </w><w>support </w><w>of </w><w>the </w><w>Cabinet</w><c>.</c></s>
<s n="37"><w>He </w><w>worked </w><w>at </w><w>the </w><w>Foreign </w><w>Office </w><w>before </w><w>he </w><w>entered </w><w>Parliament </w><w>in </w><w>1979</w><c>.</c></s>
<s n="38"><w>Wales </w><w>has </w><w>the </w><w>most </w><w>crowded </w><w>jails </w><w>in </w><w>Britain</w><c>, </c><w>according </w><w>to </w><w>figures </w><w>published </w><w>last </w><w>month</w><c>.</c></s>
</p>
<head>
<s n="39"><w>In </w><w>brief</w></s>
</head>
<p>
<s n="40"><w>Japan </w><w>will </w><w>cut </w><w>its </w><w>tariff </w><w>on </w><w>whisky </w><w>in </w><w>July</w><c>.</c></s>
<s n="41"><w>Snow </w><w>closed </w><w>the </w><w>airports </w><w>of </w><w>Milan </w><w>and </w><w>Turin </w><w>for </w><w>six </w><w>hours</w><c>.</c></s>
<s n="42"><w>Spain </w><w>has </w><w>recalled </w><w>its </w><w>ambassador </w><w>from </w><w>Havana</w><c>.</c></s>
<s n="43"><w>A </w><w>ferry </w><w>ran </w><w>aground </w><w>off </w><w>Sweden </w><w>with </w><w>no </w><w>loss </w><w>of </w><w>life</w><c>.</c></s>
<s n="44"><w>Ceylon </w><w>became </w><w>Sri </w><w>Lanka </w><w>twenty </w><w>years </w><w>ago </w><w>this </w><w>spring</w><c>.</c></s>
<s n="45"><w>Canada</w><w>'s </w><w>population </w><w>has </w><w>passed </w><w>twenty-seven </w><w>million</w><c>.</c></s>
</p>
</div></wtext>
</bncDoc>
