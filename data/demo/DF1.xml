<?xml version="1.0" encoding="UTF-8"?>
<bncDoc xml:id="DF1">
<teiHeader>
<fileDesc><titleStmt><title>The House at the End of the Causeway</title></titleStmt>
<sourceDesc><p>Model-written for the nebmr demo. The events, dates and speakers are invented.</p></sourceDesc></fileDesc>
<profileDesc><creation date="1991">1991</creation>
<textClass><classCode scheme="DLEE">W fict prose</classCode></textClass></profileDesc>
</teiHeader>
<wtext type="FICTION"><div>
<head>
<s n="1"><w>Chapter </w><w>One</w></s>
</head>
<p>
<s n="2"><w>It </w><w>was </w><w>nearly </w><w>dark </w><w>when </w><w>Margaret </w><w>left </w><w>London</w><c>.</c></s>
<s n="3"><w>She </w><w>had </w><w>meant </w><w>to </w><w>start </w><w>at </w><w>noon</w><c>, </c><w>but </w><w>the </w><w>telephone </w><w>kept </w><w>ringing </w><w>and </w><w>she </w><w>had </w><w>never </w><w>learnt </w><w>to </w><w>let </w><w>it </w><w>ring</w><c>.</c></s>
<s n="4"><w>She </w><w>drove </w><w>a </w><w>Volvo </w><w>that </w><w>had </w><w>been </w><w>her </w><w>father</w><w>'s</w><c>, </c><w>and </w><w>it </w><w>still </w><w>smelt </w><w>of </w><w>his </w><w>dog</w><c>.</c></s>
<s n="5"><w>Beyond </w><w>Colchester </w><w>the </w><w>traffic </w><w>thinned </w><w>and </w><w>the </w><w>rain </w><w>began</w><c>.</c></s>
</p>
<p>
<s n="6"><w>She </w><w>stopped </w><w>once</w><c>, </c><w>at </w><w>a </w><w>garage </w><w>outside </w><w>Ipswich</w><c>, </c><w>and </w><w>bought </w><w>a </w><w>sandwich </w><w>that </w><w>she </w><w>did </w><w>not </w><w>eat</w><c>.</c></s>
<s n="7"><w>The </w><w>man </w><w>at </w><w>the </w><w>till </w><w>was </w><w>reading </w><w>the </w><w>Mirror</w><c>.</c></s>
<s n="8"><w>He </w><w>did </w><w>not </w><w>look </w><w>up</w><c>.</c></s>
<s n="9"><w>A </w><w>black </w><w>Mercedes </w><w>pulled </w><w>in </w><w>behind </w><w>her</w><c>, </c><w>waited </w><w>a </w><w>moment</w><c>, </c><w>and </w><w>pulled </w><w>out </w><w>again</w><c>.</c></s>
</p>
<p>
<s n="10"><c>‘</c><w>You </w><w>found </w><w>us</w><c>, </c><w>then</w><c>,</c><c>’ </c><w>said </w><w>her </w><w>brother</w><c>.</c></s>
<s n="11"><w>He </w><w>was </w><w>standing </w><w>in </w><w>the </w><w>porch </w><w>with </w><w>a </w><w>torch </w><w>in </w><w>one </w><w>hand </w><w>and </w><w>a </w><w>glass </w><w>in </w><w>the </w><w>other</w><c>.</c></s>
<s n="12"><c>‘</c><w>I </w><w>thought </w><w>you </w><w>were </w><w>in </w><w>Portugal</w><c>,</c><c>’ </c><w>she </w><w>said</w><c>.</c></s>
<s n="13"><c>‘</c><w>I </w><w>was</w><c>.</c></s>
<s n="14"><w>It </w><w>did</w><w>n't </w><w>suit </w><w>me</w><c>.</c><c>’</c></s>
</p>
<p>
<s n="15"><w>They </w><w>ate </w><w>in </w><w>the </w><w>kitchen </w><w>because </w><w>the </w><w>other </w><w>rooms </w><w>were </w><w>cold</w><c>.</c></s>
<s n="16"><w>He </w><w>opened </w><w>a </w><w>bottle </w><w>of </w><w>Bordeaux </w><w>and </w><w>told </w><w>her </w><w>that </w><w>it </w><w>was </w><w>the </w><w>last</w><c>.</c></s>
<s n="17"><w>There </w><w>had </w><w>been </w><w>a </w><w>Turner </w><w>over </w><w>the </w><w>fireplace </w><w>when </w><w>they </w><w>were </w><w>children</w><c>, </c><w>and </w><w>now </w><w>there </w><w>was </w><w>a </w><w>pale </w><w>square </w><w>on </w><w>the </w><w>wall</w><c>.</c></s>
<s n="18"><w>She </w><w>decided </w><w>not </w><w>to </w><w>ask</w><c>.</c></s>
</p>
<p>
<s n="19"><c>‘</c><w>What </w><w>does </w><w>the </w><w>bank </w><w>say</w><c>?</c><c>’</c></s>
<s n="20"><c>‘</c><w>Barclays </w><w>has </w><w>been </w><w>very </w><w>patient</w><c>,</c><c>’ </c><w>he </w><w>said</w><c>.</c></s>
<s n="21"><c>‘</c><w>Barclays </w><w>wants </w><w>its </w><w>money </w><w>by </w><w>Easter</w><c>.</c><c>’</c></s>
<s n="22"><w>He </w><w>laughed</w><c>, </c><w>and </w><w>the </w><w>laugh </w><w>turned </w><w>into </w><w>a </w><w>cough</w><c>.</c></s>
</p>
<head>
<s n="23"><w>Chapter </w><w>Two</w></s>
</head>
<p>
<s n="24"><w>In </w><w>the </w><w>morning </w><w>the </w><w>tide </w><w>was </w><w>out </w><w>and </w><w>she </w><w>could </w><w>see </w><w>all </w><w>the </w><w>way </w><w>to </w><w>Orford</w><c>.</c></s>
<s n="25"><w>She </w><w>walked </w><w>along </w><w>the </w><w>sea </w><w>wall </w><w>with </w><w>her </w><w>hands </w><w>in </w><w>her </w><w>sleeves</w><c>.</c></s>
<s n="26"><w>Their </w><w>mother </w><w>had </w><w>come </w><w>here </w><w>from </w><w>Vienna </w><w>with </w><w>one </w><w>suitcase </w><w>and </w><w>had </w><w>never </w><w>gone </w><w>back</w><c>.</c></s>
<s n="27"><w>She </w><w>had </w><w>read </w><w>Dickens </w><w>to </w><w>learn </w><w>the </w><w>language</w><c>, </c><w>and </w><w>spoke </w><w>it </w><w>all </w><w>her </w><w>life </w><w>like </w><w>a </w><w>magistrate</w><c>.</c></s>
</p>
<p>
<s n="28"><w>The </w><w>village </w><w>had </w><w>changed </w><w>less </w><w>than </w><w>Margaret </w><w>had </w><w>feared</w><c>.</c></s>
<s n="29"><w>There </w><w>was </w><w>a </w><w>Spar </w><w>where </w><w>the </w><w>forge </w><w>had </w><w>been</w><c>.</c></s>
<s n="30"><w>Two </w><w>boys </w><w>were </w><w>kicking </w><w>a </w><w>ball </w><w>against </w><w>the </w><w>side </w><w>of </w><w>the </w><w>chapel </w><w>and </w><w>arguing </w><w>about </w><w>whether </w><w>Norwich </w><w>would </w><w>beat </w><w>Chelsea</w><c>.</c></s>
<s n="31"><w>An </w><w>old </w><w>woman </w><w>wished </w><w>her </w><w>good </w><w>morning </w><w>and </w><w>called </w><w>her </w><w>by </w><w>her </w><w>mother</w><w>'s </w><w>name</w><c>.</c></s>
</p>
<p>
<s n="32"><w>When </w><w>she </w><w>got </w><w>back </w><w>he </w><w>had </w><w>lit </w><w>the </w><w>stove </w><w>and </w><w>spread </w><w>the </w><w>papers </w><w>over </w><w>the </w><w>table</w><c>.</c></s>
<s n="33"><w>There </w><w>were </w><w>letters </w><w>from </w><w>a </w><w>solicitor </w><w>in </w><w>Cambridge </w><w>and </w><w>a </w><w>long </w><w>envelope </w><w>from </w><w>the </w><w>Inland </w><w>Revenue</w><c>.</c></s>
<s n="34"><c>‘</c><w>London </w><w>thinks </w><w>we </w><w>should </w><w>sell</w><c>,</c><c>’ </c><w>he </w><w>said</w><c>, </c><w>meaning </w><w>their </w><w>uncle</w><c>.</c></s>
<s n="35"><c>‘</c><w>And </w><w>what </w><w>do </w><w>you </w><w>think</w><c>?</c><c>’</c></s>
<s n="36"><w>He </w><w>looked </w><w>out </w><w>of </w><w>the </w><w>window </w><w>at </w><w>the </w><w>Volvo</w><c>, </c><w>and </w><w>at </w><w>the </w><w>marsh </w><w>behind </w><w>it</w><c>, </c><w>and </w><w>said </w><w>that </w><w>he </w><w>thought </w><w>it </w><w>was </w><w>going </w><w>to </w><w>snow</w><c>.</c></s>
</p>
<p>
<s n="37"><w>It </w><w>snowed </w><w>for </w><w>three </w><w>days</w><c>.</c></s>
<s n="38"><w>The </w><w>road </w><w>to </w><w>Woodbridge </w><w>was </w><w>closed </w><w>and </w><w>the </w><w>post </w><w>did </w><w>not </w><w>come</w><c>.</c></s>
<s n="39"><w>In </w><w>the </w><w>evenings </w><w>he </w><w>played </w><w>Schubert</w><c>, </c><w>badly</w><c>, </c><w>and </w><w>she </w><w>added </w><w>up </w><w>columns </w><w>of </w><w>figures </w><w>that </w><w>always </w><w>came </w><w>to </w><w>the </w><w>same </w><w>thing</w><c>.</c></s>
<s n="40"><w>On </w><w>the </w><w>fourth </w><w>day </w><w>she </w><w>rang </w><w>Edinburgh </w><w>and </w><w>told </w><w>them </w><w>that </w><w>she </w><w>would </w><w>not </w><w>be </w><w>back </w><w>before </w><w>the </w><w>spring</w><c>.</c></s>
</p>
</div></wtext>
</bncDoc>
