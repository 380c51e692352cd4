<?xml version="1.0" encoding="UTF-8"?>
<bncDoc xml:id="DA1">
<teiHeader>
<fileDesc><titleStmt><title>Ports and Powers: an essay in the history of trade</title></titleStmt>
<sourceDesc><p>Model-written for the nebmr demo. The events, dates and speakers are invented.</p></sourceDesc></fileDesc>
<profileDesc><creation date="1989">1989</creation>
<textClass><classCode scheme="DLEE">W ac:humanities arts</classCode></textClass></profileDesc>
</teiHeader>
<wtext type="ACPROSE"><div>
<head>
<s n="1"><w>The </w><w>northern </w><w>trade</w></s>
</head>
<p>
<s n="2"><w>For </w><w>most </w><w>of </w><w>the </w><w>seventeenth </w><w>century </w><w>the </w><w>grain </w><w>of </w><w>Poland </w><w>reached </w><w>the </w><w>west </w><w>through </w><w>a </w><w>single </w><w>port</w><c>.</c></s>
<s n="3"><w>Ships </w><w>from </w><w>Amsterdam </w><w>loaded </w><w>at </w><w>Danzig </w><w>in </w><w>the </w><w>spring </w><w>and </w><w>returned </w><w>before </w><w>the </w><w>autumn </w><w>gales</w><c>.</c></s>
<s n="4"><w>The </w><w>profit </w><w>on </w><w>each </w><w>voyage </w><w>was </w><w>small</w><c>, </c><w>but </w><w>the </w><w>voyages </w><w>were </w><w>very </w><w>many</w><c>.</c></s>
<s n="5"><w>It </w><w>is </w><w>this </w><w>regularity</w><c>, </c><w>and </w><w>not </w><w>any </w><w>single </w><w>fortune</w><c>, </c><w>that </w><w>explains </w><w>the </w><w>wealth </w><w>of </w><w>Holland</w><c>.</c></s>
</p>
<p>
<s n="6"><w>Sweden </w><w>controlled </w><w>the </w><w>eastern </w><w>shore </w><w>and </w><w>taxed </w><w>what </w><w>passed </w><w>along </w><w>it</w><c>.</c></s>
<s n="7"><w>Denmark </w><w>held </w><w>the </w><w>straits </w><w>and </w><w>demanded </w><w>a </w><w>toll </w><w>from </w><w>every </w><w>vessel</w><c>.</c></s>
<s n="8"><w>When </w><w>Denmark </w><w>raised </w><w>the </w><w>toll </w><w>in </w><w>1638</w><c>, </c><w>the </w><w>merchants </w><w>of </w><w>Amsterdam </w><w>sent </w><w>a </w><w>fleet</w><c>.</c></s>
<s n="9"><w>The </w><w>episode </w><w>shows </w><w>how </w><w>narrow </w><w>the </w><w>line </w><w>between </w><w>commerce </w><w>and </w><w>war </w><w>could </w><w>be</w><c>.</c></s>
</p>
<p>
<s n="10"><w>England </w><w>came </w><w>late </w><w>to </w><w>these </w><w>waters</w><c>.</c></s>
<s n="11"><w>London </w><w>had </w><w>timber </w><w>from </w><w>Norway </w><w>and </w><w>hemp </w><w>from </w><w>Riga</w><c>, </c><w>but </w><w>carried </w><w>little </w><w>of </w><w>either </w><w>in </w><w>its </w><w>own </w><w>ships</w><c>.</c></s>
<s n="12"><w>Parliament </w><w>passed </w><w>the </w><w>first </w><w>Navigation </w><w>Act </w><w>in </w><w>1651 </w><w>in </w><w>order </w><w>to </w><w>change </w><w>that</w><c>.</c></s>
<s n="13"><w>Within </w><w>a </w><w>year </w><w>England </w><w>had </w><w>declared </w><w>war</w><c>.</c></s>
<s n="14"><w>Historians </w><w>still </w><w>disagree </w><w>about </w><w>whether </w><w>the </w><w>Act </w><w>caused </w><w>the </w><w>quarrel </w><w>or </w><w>merely </w><w>gave </w><w>it </w><w>a </w><w>name</w><c>.</c></s>
</p>
<head>
<s n="15"><w>Evidence </w><w>and </w><w>its </w><w>limits</w></s>
</head>
<p>
<s n="16"><w>The </w><w>toll </w><w>registers </w><w>kept </w><w>at </w><w>Elsinore </w><w>record </w><w>the </w><w>master</w><c>, </c><w>the </w><w>home </w><w>port </w><w>and </w><w>the </w><w>cargo </w><w>of </w><w>each </w><w>ship</w><c>.</c></s>
<s n="17"><w>They </w><w>survive </w><w>almost </w><w>complete </w><w>for </w><w>three </w><w>centuries</w><c>, </c><w>and </w><w>are </w><w>now </w><w>held </w><w>in </w><w>Copenhagen</w><c>.</c></s>
<s n="18"><w>No </w><w>source </w><w>of </w><w>equal </w><w>length </w><w>exists </w><w>for </w><w>Spain </w><w>or </w><w>for </w><w>Italy</w><c>.</c></s>
<s n="19"><w>We </w><w>should </w><w>therefore </w><w>be </w><w>careful </w><w>when </w><w>we </w><w>compare </w><w>the </w><w>Baltic </w><w>with </w><w>the </w><w>Mediterranean</w><c>.</c></s>
</p>
<p>
<s n="20"><w>Smuggling </w><w>is </w><w>a </w><w>second </w><w>difficulty</w><c>.</c></s>
<s n="21"><w>A </w><w>master </w><w>who </w><w>declared </w><w>rye </w><w>might </w><w>well </w><w>be </w><w>carrying </w><w>cloth </w><w>beneath </w><w>it</w><c>.</c></s>
<s n="22"><w>Figures </w><w>for </w><w>Scotland </w><w>suggest </w><w>that </w><w>perhaps </w><w>a </w><w>fifth </w><w>of </w><w>all </w><w>goods </w><w>escaped </w><w>notice</w><c>.</c></s>
<s n="23"><w>The </w><w>proportion </w><w>was </w><w>probably </w><w>higher </w><w>in </w><w>wartime</w><c>, </c><w>when </w><w>inspection </w><w>was </w><w>hurried</w><c>.</c></s>
</p>
<p>
<s n="24"><w>Readers </w><w>of </w><w>Marx </w><w>will </w><w>expect </w><w>the </w><w>argument </w><w>to </w><w>turn </w><w>on </w><w>capital</w><c>, </c><w>and </w><w>readers </w><w>of </w><w>Weber </w><w>on </w><w>belief</w><c>.</c></s>
<s n="25"><w>The </w><w>registers </w><w>give </w><w>little </w><w>comfort </w><w>to </w><w>either</w><c>.</c></s>
<s n="26"><w>Students </w><w>who </w><w>have </w><w>read </w><w>Braudel </w><w>will </w><w>recognise </w><w>the </w><w>slow </w><w>rhythm </w><w>of </w><w>the </w><w>series</w><c>.</c></s>
<s n="27"><w>What </w><w>they </w><w>show </w><w>above </w><w>all </w><w>is </w><w>the </w><w>weather</w><c>.</c></s>
</p>
<head>
<s n="28"><w>The </w><w>long </w><w>decline</w></s>
</head>
<p>
<s n="29"><w>France </w><w>entered </w><w>the </w><w>trade </w><w>in </w><w>earnest </w><w>only </w><w>after </w><w>1660</w><c>.</c></s>
<s n="30"><w>Paris </w><w>wanted </w><w>masts </w><w>for </w><w>a </w><w>new </w><w>navy </w><w>and </w><w>was </w><w>willing </w><w>to </w><w>pay </w><w>for </w><w>them</w><c>.</c></s>
<s n="31"><w>Russia </w><w>opened </w><w>a </w><w>port </w><w>of </w><w>its </w><w>own </w><w>in </w><w>1703</w><c>, </c><w>and </w><w>the </w><w>older </w><w>towns </w><w>began </w><w>to </w><w>lose </w><w>their </w><w>business</w><c>.</c></s>
<s n="32"><w>By </w><w>the </w><w>middle </w><w>of </w><w>the </w><w>century </w><w>Prussia </w><w>had </w><w>promised </w><w>its </w><w>merchants </w><w>protection </w><w>and </w><w>could </w><w>not </w><w>provide </w><w>it</w><c>.</c></s>
</p>
<p>
<s n="33"><w>After </w><w>Waterloo </w><w>the </w><w>pattern </w><w>changed </w><w>for </w><w>good</w><c>.</c></s>
<s n="34"><w>Britain </w><w>lowered </w><w>its </w><w>duties </w><w>on </w><w>timber</w><c>, </c><w>and </w><w>the </w><w>forests </w><w>of </w><w>Canada </w><w>replaced </w><w>those </w><w>of </w><w>Finland</w><c>.</c></s>
<s n="35"><w>The </w><w>railway </w><w>reached </w><w>Hamburg </w><w>in </w><w>1842</w><c>.</c></s>
<s n="36"><w>The </w><w>United </w><w>States </w><w>persuaded </w><w>Denmark </w><w>to </w><w>give </w><w>up </w><w>the </w><w>toll </w><w>fifteen </w><w>years </w><w>later</w><c>.</c></s>
<s n="37"><w>The </w><w>East </w><w>India </w><w>Company </w><w>was </w><w>wound </w><w>up </w><w>soon </w><w>afterwards</w><c>, </c><w>and </w><w>an </w><w>age </w><w>of </w><w>privilege </w><w>ended </w><w>with </w><w>it</w><c>.</c></s>
</p>
<p>
<s n="38"><w>The </w><w>town </w><w>that </w><w>the </w><w>Germans </w><w>called </w><w>Danzig </w><w>is </w><w>now </w><w>Gdansk</w><c>.</c></s>
<s n="39"><w>Its </w><w>granaries </w><w>still </w><w>stand </w><w>on </w><w>an </w><w>island </w><w>in </w><w>the </w><w>river</w><c>.</c></s>
<s n="40"><w>Visitors </w><w>from </w><w>Germany </w><w>and </w><w>Sweden </w><w>photograph </w><w>them </w><w>in </w><w>the </w><w>summer</w><c>.</c></s>
<s n="41"><w>The </w><w>University </w><w>of </w><w>Gdansk </w><w>has </w><w>published </w><w>a </w><w>guide </w><w>to </w><w>their </w><w>records</w><c>.</c></s>
</p>
</div></wtext>
</bncDoc>
