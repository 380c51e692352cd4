<?xml version="1.0" encoding="UTF-8"?>
<bncDoc xml:id="DC2">
<teiHeader>
<fileDesc><titleStmt><title>A tea break at the depot</title></titleStmt>
<sourceDesc><p>Model-written for the nebmr demo. The events, dates and speakers are invented.</p></sourceDesc></fileDesc>
<profileDesc><creation date="1992">1992-02-04</creation>
<particDesc><person xml:id="DC2A" sex="f" ageGroup="Ag4"/><person xml:id="DC2B" sex="m" ageGroup="Ag4"/></particDesc>
<textClass><classCode scheme="DLEE">S conv</classCode></textClass></profileDesc>
</teiHeader>
<stext type="CONVRSN"><div>
<u who="DC2A">
<s n="1"><w>Who</w><w>'s </w><w>doing </w><w>the </w><w>Carlisle </w><w>run</w><c>?</c></s>
</u>
<u who="DC2B">
<s n="2"><w>Me</w><c>, </c><w>worse </w><w>luck</w><c>.</c></s>
<s n="3"><w>I</w><w>'ve </w><w>got </w><w>to </w><w>be </w><w>in </w><w>Penrith </w><w>by </w><w>nine</w><c>.</c></s>
</u>
<u who="DC2A">
<s n="4"><w>Which </w><w>van </w><w>have </w><w>they </w><w>given </w><w>you</w><c>?</c></s>
</u>
<u who="DC2B">
<s n="5"><w>The </w><w>old </w><w>Ford</w><c>.</c></s>
<s n="6"><w>The </w><w>heater</w><w>'s </w><w>gone </w><w>again</w><c>.</c></s>
</u>
<u who="DC2A">
<s n="7"><w>Take </w><w>the </w><w>Mercedes</w><c>, </c><w>nobody</w><w>'s </w><w>using </w><w>it</w><c>.</c></s>
</u>
<u who="DC2B">
<s n="8"><w>I </w><w>asked</w><c>.</c></s>
<s n="9"><w>They </w><w>said </w><w>it</w><w>'s </w><w>promised </w><w>to </w><w>Birmingham</w><c>.</c></s>
</u>
<u who="DC2A">
<s n="10"><w>Birmingham </w><w>always </w><w>get </w><w>the </w><w>good </w><w>ones</w><c>.</c></s>
<s n="11"><w>Did </w><w>you </w><w>see </w><w>the </w><w>game</w><c>?</c></s>
</u>
<u who="DC2B">
<s n="12"><w>Some </w><w>of </w><w>it</w><c>.</c></s>
<s n="13"><w>I </w><w>thought </w><w>Newcastle </w><w>played </w><w>well </w><w>for </w><w>an </w><w>hour</w><c>.</c></s>
</u>
<u who="DC2A">
<s n="14"><w>They </w><w>did</w><c>, </c><w>and </w><w>then </w><w>they </w><w>went </w><w>to </w><w>sleep</w><c>.</c></s>
<s n="15"><w>Blackburn </w><w>should </w><w>have </w><w>had </w><w>five</w><c>.</c></s>
</u>
<u who="DC2B">
<s n="16"><w>My </w><w>lad </w><w>wants </w><w>to </w><w>go </w><w>and </w><w>see </w><w>Scotland </w><w>against </w><w>Wales</w><c>.</c></s>
</u>
<u who="DC2A">
<s n="17"><w>Where</w><w>'s </w><w>that</w><c>, </c><w>Cardiff</w><c>?</c></s>
</u>
<u who="DC2B">
<s n="18"><w>Yeah</w><c>.</c></s>
<s n="19"><w>I </w><w>said </w><w>he </w><w>can </w><w>go </w><w>if </w><w>he </w><w>pays </w><w>for </w><w>it</w><c>.</c></s>
</u>
<u who="DC2A">
<s n="20"><w>Is </w><w>he </w><w>still </w><w>at </w><w>Asda</w><c>?</c></s>
</u>
<u who="DC2B">
<s n="21"><w>Saturdays</w><c>, </c><w>yeah</w><c>.</c></s>
<s n="22"><w>He</w><w>'s </w><w>after </w><w>a </w><w>job </w><w>with </w><w>Vickers </w><w>but </w><w>they</w><w>'re </w><w>not </w><w>taking </w><w>anybody </w><w>on</w><c>.</c></s>
</u>
<u who="DC2A">
<s n="23"><w>Nobody </w><w>is</w><c>.</c></s>
<s n="24"><w>My </w><w>brother </w><w>was </w><w>twenty </w><w>years </w><w>at </w><w>British </w><w>Steel </w><w>and </w><w>he</w><w>'s </w><w>driving </w><w>a </w><w>taxi</w><c>.</c></s>
</u>
<u who="DC2B">
<s n="25"><w>It</w><w>'s </w><w>all </w><w>going </w><w>to </w><w>Korea</w><c>, </c><w>is</w><w>n't </w><w>it</w><c>?</c></s>
<s n="26"><w>They </w><w>can </w><w>build </w><w>a </w><w>ship </w><w>in </w><w>Korea </w><w>for </w><w>what </w><w>we </w><w>pay </w><w>for </w><w>the </w><w>paint</w><c>.</c></s>
</u>
<u who="DC2A">
<s n="27"><w>Well </w><w>Germany </w><w>manages</w><c>.</c></s>
</u>
<u who="DC2B">
<s n="28"><w>Germany </w><w>never </w><w>sold </w><w>everything </w><w>off</w><c>.</c></s>
<s n="29"><w>Er</w><c>, </c><w>is </w><w>that </w><w>the </w><w>time</w><c>?</c></s>
</u>
<u who="DC2A">
<s n="30"><w>You</w><w>'re </w><w>all </w><w>right</w><c>, </c><w>that </w><w>clock</w><w>'s </w><w>fast</w><c>.</c></s>
<s n="31"><w>Are </w><w>you </w><w>going </w><w>away </w><w>this </w><w>year</w><c>?</c></s>
</u>
<u who="DC2B">
<s n="32"><w>She </w><w>fancies </w><w>Cyprus</w><c>.</c></s>
<s n="33"><w>I</w><w>'d </w><w>be </w><w>happy </w><w>with </w><w>Whitby</w><c>.</c></s>
</u>
<u who="DC2A">
<s n="34"><w>We </w><w>did </w><w>Florida</w><c>.</c></s>
<s n="35"><w>Never </w><w>again</w><c>.</c></s>
<s n="36"><w>It </w><w>took </w><w>us </w><w>two </w><w>days </w><w>to </w><w>get </w><w>home </w><w>from </w><w>Gatwick</w><c>.</c></s>
</u>
<u who="DC2B">
<s n="37"><w>What</w><c>, </c><w>the </w><w>plane</w><c>?</c></s>
</u>
<u who="DC2A">
<s n="38"><w>No </w><w>the </w><w>coach</w><c>.</c></s>
<s n="39"><w>We </w><w>broke </w><w>down </w><w>outside </w><w>Luton </w><w>and </w><w>the </w><w>AA </w><w>said </w><w>they </w><w>could</w><w>n't </w><w>tow </w><w>it</w><c>.</c></s>
</u>
<u who="DC2B">
<s n="40"><w>You </w><w>want </w><w>to </w><w>write </w><w>to </w><w>somebody</w><c>.</c></s>
</u>
<u who="DC2A">
<s n="41"><w>I </w><w>did</w><c>.</c></s>
<s n="42"><w>They </w><w>sent </w><w>me </w><w>a </w><w>voucher </w><w>for </w><w>Burger </w><w>King</w><c>.</c></s>
</u>
<u who="DC2B">
<s n="43"><w>Well </w><w>it</w><w>'s </w><w>better </w><w>than </w><w>nothing</w><c>.</c></s>
<s n="44"><w>Right</w><c>, </c><w>I</w><w>'m </w><w>off</w><c>.</c></s>
<s n="45"><w>If </w><w>Glasgow </w><w>ring</w><c>, </c><w>I</w><w>'ve </w><w>not </w><w>been </w><w>in</w><c>.</c></s>
</u>
</div></stext>
</bncDoc>
