<?xml version="1.0" encoding="UTF-8"?>
<bncDoc xml:id="DF2">
<teiHeader>
<fileDesc><titleStmt><title>A Posting Abroad</title></titleStmt>
<sourceDesc><p>Model-written for the nebmr demo. The events, dates and speakers are invented.</p></sourceDesc></fileDesc>
<profileDesc><creation date="1990">1990</creation>
<textClass><classCode scheme="DLEE">W fict prose</classCode></textClass></profileDesc>
</teiHeader>
<wtext type="FICTION"><div>
<head>
<s n="1"><w>One</w></s>
</head>
<p>
<s n="2"><w>The </w><w>telegram </w><w>reached </w><w>Lisbon </w><w>on </w><w>a </w><w>Sunday</w><c>, </c><w>when </w><w>there </w><w>was </w><w>nobody </w><w>in </w><w>the </w><w>embassy </w><w>but </w><w>the </w><w>cat</w><c>.</c></s>
<s n="3"><w>Harding </w><w>found </w><w>it </w><w>the </w><w>next </w><w>morning </w><w>under </w><w>a </w><w>saucer</w><c>.</c></s>
<s n="4"><w>London </w><w>wanted </w><w>to </w><w>know </w><w>why </w><w>he </w><w>had </w><w>not </w><w>answered </w><w>the </w><w>previous </w><w>telegram</w><c>.</c></s>
<s n="5"><w>He </w><w>had </w><w>not </w><w>answered </w><w>it </w><w>because </w><w>he </w><w>had </w><w>not </w><w>understood </w><w>it</w><c>, </c><w>and </w><w>he </w><w>did </w><w>not </w><w>think </w><w>that </w><w>he </w><w>could </w><w>say </w><w>so</w><c>.</c></s>
</p>
<p>
<s n="6"><w>He </w><w>had </w><w>been </w><w>in </w><w>Portugal </w><w>for </w><w>three </w><w>years</w><c>.</c></s>
<s n="7"><w>Before </w><w>that </w><w>he </w><w>had </w><w>spent </w><w>four </w><w>in </w><w>Peru </w><w>and </w><w>two</w><c>, </c><w>which </w><w>he </w><w>did </w><w>not </w><w>count</w><c>, </c><w>in </w><w>Belgium</w><c>.</c></s>
<s n="8"><w>The </w><w>Foreign </w><w>Office </w><w>had </w><w>promised </w><w>him </w><w>Rome</w><c>.</c></s>
<s n="9"><w>It </w><w>had </w><w>promised </w><w>Rome </w><w>to </w><w>a </w><w>number </w><w>of </w><w>people</w><c>.</c></s>
</p>
<p>
<s n="10"><w>At </w><w>eleven </w><w>the </w><w>ambassador</w><w>'s </w><w>Daimler </w><w>came </w><w>up </w><w>the </w><w>hill </w><w>and </w><w>stopped </w><w>with </w><w>a </w><w>sigh </w><w>at </w><w>the </w><w>gate</w><c>.</c></s>
<s n="11"><w>The </w><w>ambassador </w><w>got </w><w>out </w><w>backwards</w><c>, </c><w>still </w><w>talking </w><w>to </w><w>someone </w><w>inside</w><c>.</c></s>
<s n="12"><w>He </w><w>was </w><w>a </w><w>tall</w><c>, </c><w>damp </w><w>man </w><w>who </w><w>had </w><w>once </w><w>played </w><w>cricket </w><w>for </w><w>Somerset </w><w>and </w><w>had </w><w>never </w><w>wholly </w><w>recovered</w><c>.</c></s>
</p>
<p>
<s n="13"><c>‘</c><w>Madrid </w><w>has </w><w>complained</w><c>,</c><c>’ </c><w>he </w><w>said</w><c>.</c></s>
<s n="14"><c>‘</c><w>About </w><w>what</w><c>, </c><w>sir</w><c>?</c><c>’</c></s>
<s n="15"><c>‘</c><w>They </w><w>do</w><w>n't </w><w>say</w><c>.</c></s>
<s n="16"><w>That </w><w>is </w><w>what </w><w>makes </w><w>it </w><w>serious</w><c>.</c><c>’</c></s>
<s n="17"><w>He </w><w>took </w><w>off </w><w>his </w><w>hat </w><w>and </w><w>looked </w><w>into </w><w>it</w><c>.</c></s>
<s n="18"><c>‘</c><w>You </w><w>had </w><w>better </w><w>go </w><w>to </w><w>Spain </w><w>and </w><w>find </w><w>out</w><c>.</c><c>’</c></s>
</p>
<head>
<s n="19"><w>Two</w></s>
</head>
<p>
<s n="20"><w>The </w><w>night </w><w>train </w><w>was </w><w>full </w><w>of </w><w>soldiers </w><w>going </w><w>home </w><w>to </w><w>Galicia</w><c>.</c></s>
<s n="21"><w>Harding </w><w>stood </w><w>in </w><w>the </w><w>corridor </w><w>and </w><w>tried </w><w>to </w><w>read </w><w>Tolstoy </w><w>by </w><w>the </w><w>light </w><w>of </w><w>the </w><w>lamp</w><c>.</c></s>
<s n="22"><w>At </w><w>the </w><w>frontier </w><w>a </w><w>man </w><w>in </w><w>a </w><w>green </w><w>cape </w><w>turned </w><w>over </w><w>every </w><w>page </w><w>of </w><w>his </w><w>passport</w><c>, </c><w>and </w><w>asked </w><w>him </w><w>whether </w><w>Manchester </w><w>was </w><w>near </w><w>the </w><w>sea</w><c>.</c></s>
<s n="23"><w>He </w><w>said </w><w>that </w><w>it </w><w>was</w><c>, </c><w>fairly</w><c>.</c></s>
</p>
<p>
<s n="24"><w>Madrid </w><w>was </w><w>very </w><w>cold </w><w>and </w><w>smelt </w><w>of </w><w>frying</w><c>.</c></s>
<s n="25"><w>He </w><w>took </w><w>a </w><w>room </w><w>behind </w><w>the </w><w>station </w><w>and </w><w>slept </w><w>until </w><w>noon</w><c>.</c></s>
<s n="26"><w>When </w><w>he </w><w>came </w><w>down</w><c>, </c><w>a </w><w>grey </w><w>Citroen </w><w>was </w><w>parked </w><w>across </w><w>the </w><w>street </w><w>with </w><w>its </w><w>engine </w><w>running</w><c>.</c></s>
<s n="27"><w>It </w><w>was </w><w>still </w><w>there </w><w>at </w><w>four</w><c>.</c></s>
</p>
<p>
<s n="28"><w>The </w><w>man </w><w>from </w><w>the </w><w>ministry </w><w>received </w><w>him </w><w>in </w><w>a </w><w>room </w><w>with </w><w>three </w><w>clocks</w><c>.</c></s>
<s n="29"><w>Spain </w><w>had </w><w>no </w><w>complaint</w><c>, </c><w>he </w><w>said</w><c>.</c></s>
<s n="30"><w>Spain </w><w>had </w><w>never </w><w>been </w><w>happier</w><c>.</c></s>
<s n="31"><w>It </w><w>was </w><w>true </w><w>that </w><w>Britain </w><w>had </w><w>ignored </w><w>a </w><w>note </w><w>about </w><w>sardines</w><c>, </c><w>but </w><w>that </w><w>was </w><w>eleven </w><w>years </w><w>ago</w><c>, </c><w>and </w><w>the </w><w>official </w><w>who </w><w>wrote </w><w>it </w><w>had </w><w>retired </w><w>to </w><w>Valencia</w><c>.</c></s>
<s n="32"><w>Would </w><w>the </w><w>visitor </w><w>take </w><w>a </w><w>glass </w><w>of </w><w>something</w><c>?</c></s>
</p>
<p>
<s n="33"><w>Harding </w><w>walked </w><w>back </w><w>through </w><w>the </w><w>park</w><c>.</c></s>
<s n="34"><w>He </w><w>would </w><w>have </w><w>to </w><w>tell </w><w>London </w><w>something</w><c>, </c><w>and </w><w>the </w><w>truth </w><w>did </w><w>not </w><w>seem </w><w>long </w><w>enough</w><c>.</c></s>
<s n="35"><w>On </w><w>a </w><w>bench </w><w>by </w><w>the </w><w>lake </w><w>he </w><w>took </w><w>out </w><w>his </w><w>pencil </w><w>and </w><w>began </w><w>to </w><w>compose </w><w>a </w><w>crisis</w><c>.</c></s>
<s n="36"><w>By </w><w>the </w><w>time </w><w>the </w><w>lamps </w><w>were </w><w>lit</w><c>, </c><w>France </w><w>had </w><w>taken </w><w>offence</w><c>, </c><w>and </w><w>he </w><w>was </w><w>beginning </w><w>to </w><w>enjoy </w><w>himself</w><c>.</c></s>
</p>
</div></wtext>
</bncDoc>
