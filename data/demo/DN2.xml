<?xml version="1.0" encoding="UTF-8"?>
<bncDoc xml:id="DN2">
<teiHeader>
<fileDesc><titleStmt><title>The Morning Courier: business and sport</title></titleStmt>
<sourceDesc><p>Model-written for the nebmr demo. The events, dates and speakers are invented.</p></sourceDesc></fileDesc>
<profileDesc><creation date="1992">1992-03-10</creation>
<textClass><classCode scheme="DLEE">W newsp other: commerce</classCode></textClass></profileDesc>
</teiHeader>
<wtext type="NEWS"><div>
<head>
<s n="1"><w>Shares </w><w>drift </w><w>as </w><w>oil </w><w>falls</w></s>
</head>
<p>
<s n="2"><w>Shares </w><w>in </w><w>London </w><w>drifted </w><w>lower </w><w>yesterday </w><w>as </w><w>the </w><w>price </w><w>of </w><w>oil </w><w>fell </w><w>again</w><c>.</c></s>
<s n="3"><w>BP </w><w>slipped </w><w>4p </w><w>to </w><w>261p </w><w>and </w><w>Shell </w><w>lost </w><w>7p </w><w>at </w><w>455p</w><c>.</c></s>
<s n="4"><w>Glaxo </w><w>rose </w><w>12p </w><w>to </w><w>790p </w><w>after </w><w>a </w><w>broker </w><w>raised </w><w>its </w><w>forecast</w><c>.</c></s>
<s n="5"><w>ICI</w><c>, </c><w>up </w><w>9p </w><w>at </w><w>1,204p</w><c>, </c><w>was </w><w>the </w><w>busiest </w><w>of </w><w>the </w><w>leaders</w><c>.</c></s>
<s n="6"><w>In </w><w>Tokyo </w><w>the </w><w>market </w><w>closed </w><w>at </w><w>its </w><w>lowest </w><w>for </w><w>a </w><w>year</w><c>.</c></s>
</p>
<p>
<s n="7"><w>Barclays </w><w>said </w><w>that </w><w>bad </w><w>debts </w><w>had </w><w>reached </w><w>a </w><w>billion </w><w>pounds</w><c>.</c></s>
<s n="8"><w>The </w><w>chairman </w><w>of </w><w>Barclays </w><w>blamed </w><w>the </w><w>collapse </w><w>of </w><w>property </w><w>prices </w><w>in </w><w>England</w><c>.</c></s>
<s n="9"><w>Lloyds </w><w>owns </w><w>a </w><w>smaller </w><w>book </w><w>of </w><w>such </w><w>loans </w><w>and </w><w>has </w><w>suffered </w><w>less</w><c>.</c></s>
</p>
<head>
<s n="10"><w>Computer </w><w>makers </w><w>join </w><w>forces</w></s>
</head>
<p>
<s n="11"><w>IBM </w><w>announced </w><w>a </w><w>joint </w><w>venture </w><w>with </w><w>Siemens </w><w>to </w><w>make </w><w>memory </w><w>chips </w><w>in </w><w>France</w><c>.</c></s>
<s n="12"><w>The </w><w>plant</w><c>, </c><w>south </w><w>of </w><w>Paris</w><c>, </c><w>will </w><w>employ </w><w>six </w><w>hundred </w><w>people</w><c>.</c></s>
<s n="13"><w>Fujitsu </w><w>has </w><w>been </w><w>talking </w><w>to </w><w>ICL </w><w>about </w><w>a </w><w>similar </w><w>scheme</w><c>.</c></s>
<s n="14"><w>Olivetti </w><w>plans </w><w>to </w><w>launch </w><w>a </w><w>portable </w><w>machine </w><w>in </w><w>the </w><w>autumn</w><c>.</c></s>
</p>
<p>
<s n="15"><w>Analysts </w><w>say </w><w>that </w><w>IBM</w><w>'s </w><w>share </w><w>of </w><w>the </w><w>market </w><w>has </w><w>halved </w><w>in </w><w>five </w><w>years</w><c>.</c></s>
<s n="16"><w>Many </w><w>offices </w><w>that </w><w>once </w><w>bought </w><w>nothing </w><w>else </w><w>now </w><w>keep </w><w>a </w><w>Compaq </w><w>on </w><w>every </w><w>desk</w><c>.</c></s>
<s n="17"><w>Microsoft</w><c>, </c><w>the </w><w>software </w><w>company</w><c>, </c><w>said </w><w>that </w><w>its </w><w>sales </w><w>had </w><w>risen </w><w>by </w><w>half</w><c>.</c></s>
<s n="18"><w>A </w><w>spokesman </w><w>for </w><w>Apple </w><w>declined </w><w>to </w><w>comment</w><c>.</c></s>
</p>
<head>
<s n="19"><w>Car </w><w>plant </w><w>to </w><w>take </w><w>on </w><w>staff</w></s>
</head>
<p>
<s n="20"><w>Nissan </w><w>will </w><w>hire </w><w>five </w><w>hundred </w><w>workers </w><w>at </w><w>its </w><w>factory </w><w>in </w><w>Sunderland</w><c>.</c></s>
<s n="21"><w>Ford </w><w>blamed </w><w>weak </w><w>demand </w><w>for </w><w>the </w><w>loss </w><w>of </w><w>a </w><w>shift </w><w>at </w><w>Dagenham</w><c>.</c></s>
<s n="22"><w>Volvo </w><w>sold </w><w>more </w><w>cars </w><w>in </w><w>Britain </w><w>last </w><w>year </w><w>than </w><w>in </w><w>Germany</w><c>.</c></s>
<s n="23"><w>A </w><w>new </w><w>Volvo </w><w>now </w><w>costs </w><w>about </w><w>as </w><w>much </w><w>as </w><w>a </w><w>terraced </w><w>house </w><w>in </w><w>Burnley</w><c>.</c></s>
<s n="24"><w>Thieves</w><c>, </c><w>the </w><w>police </w><w>say</w><c>, </c><w>still </w><w>prefer </w><w>Fords</w><c>.</c></s>
</p>
<p>
<s n="25"><w>Tesco </w><w>has </w><w>applied </w><w>to </w><w>build </w><w>a </w><w>superstore </w><w>outside </w><w>Hereford</w><c>.</c></s>
<s n="26"><w>Traders </w><w>fear </w><w>that </w><w>shoppers </w><w>who </w><w>drive </w><w>to </w><w>Tesco </w><w>will </w><w>never </w><w>come </w><w>into </w><w>the </w><w>town</w><c>.</c></s>
<s n="27"><w>The </w><w>company </w><w>was </w><w>founded </w><w>in </w><w>London </w><w>between </w><w>the </w><w>wars</w><c>.</c></s>
</p>
<head>
<s n="28"><w>England </w><w>hold </w><w>on </w><w>in </w><w>the </w><w>rain</w></s>
</head>
<p>
<s n="29"><w>England </w><w>beat </w><w>France </w><w>2-0 </w><w>at </w><w>Wembley </w><w>last </w><w>night </w><w>in </w><w>front </w><w>of </w><w>a </w><w>thin </w><w>crowd</w><c>.</c></s>
<s n="30"><w>The </w><w>visitors </w><w>had </w><w>not </w><w>lost </w><w>since </w><w>they </w><w>played </w><w>Scotland </w><w>in </w><w>Glasgow </w><w>three </w><w>years </w><w>ago</w><c>.</c></s>
<s n="31"><w>The </w><w>England </w><w>captain </w><w>headed </w><w>the </w><w>first </w><w>goal </w><w>just </w><w>before </w><w>half-time</w><c>.</c></s>
<s n="32"><w>France </w><w>pressed </w><w>hard </w><w>after </w><w>the </w><w>interval </w><w>but </w><w>could </w><w>not </w><w>score</w><c>.</c></s>
<s n="33"><w>England </w><w>now </w><w>travel </w><w>to </w><w>Prague</w><c>, </c><w>where </w><w>they </w><w>meet </w><w>Czechoslovakia</w><c>.</c></s>
</p>
<p>
<s n="34"><w>Leeds </w><w>went </w><w>top </w><w>of </w><w>the </w><w>table </w><w>with </w><w>a </w><w>win </w><w>over </w><w>Luton</w><c>.</c></s>
<s n="35"><w>Liverpool </w><w>were </w><w>held </w><w>to </w><w>a </w><w>draw </w><w>by </w><w>Norwich</w><c>.</c></s>
<s n="36"><w>Arsenal </w><w>have </w><w>signed </w><w>a </w><w>young </w><w>defender </w><w>from </w><w>Sweden</w><c>.</c></s>
<s n="37"><w>Oldham </w><w>1</w><c>, </c><w>Coventry </w><w>3</w><c>.</c></s>
<s n="38"><w>The </w><w>match </w><w>at </w><w>Ipswich </w><w>was </w><w>put </w><w>off </w><w>because </w><w>of </w><w>fog</w><c>.</c></s>
</p>
<head>
<s n="39"><w>Cricket</w></s>
</head>
<p>
<s n="40"><w>Pakistan </w><w>won </w><w>the </w><w>toss </w><w>in </w><w>Sydney </w><w>and </w><w>chose </w><w>to </w><w>bat</w><c>.</c></s>
<s n="41"><w>Australia </w><w>dropped </w><w>four </w><w>catches </w><w>before </w><w>lunch</w><c>.</c></s>
<s n="42"><w>The </w><w>series </w><w>moves </w><w>to </w><w>Melbourne </w><w>on </w><w>Friday</w><c>.</c></s>
<s n="43"><w>Essex </w><w>have </w><w>offered </w><w>a </w><w>contract </w><w>to </w><w>the </w><w>tourists</w><c>' </c><w>opening </w><w>bowler</w><c>.</c></s>
</p>
</div></wtext>
</bncDoc>
