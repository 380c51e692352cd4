<?xml version="1.0" encoding="UTF-8"?>
<bncDoc xml:id="DC1">
<teiHeader>
<fileDesc><titleStmt><title>Two conversations at home</title></titleStmt>
<sourceDesc><p>Model-written for the nebmr demo. The events, dates and speakers are invented.</p></sourceDesc></fileDesc>
<profileDesc><creation date="1992">1992-01-18</creation>
<particDesc><person xml:id="DC1A" sex="f" ageGroup="Ag4"/><person xml:id="DC1B" sex="m" ageGroup="Ag4"/></particDesc>
<textClass><classCode scheme="DLEE">S conv</classCode></textClass></profileDesc>
</teiHeader>
<stext type="CONVRSN"><div>
<u who="DC1A">
<s n="1"><w>Did </w><w>you </w><w>get </w><w>the </w><w>bread</w><c>?</c></s>
</u>
<u who="DC1B">
<s n="2"><w>Yeah </w><w>I </w><w>went </w><w>to </w><w>Tesco </w><w>in </w><w>the </w><w>end</w><c>.</c></s>
<s n="3"><w>The </w><w>other </w><w>place </w><w>was </w><w>shut</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="4"><w>Was </w><w>it </w><w>busy</w><c>?</c></s>
</u>
<u who="DC1B">
<s n="5"><w>Packed</w><c>.</c></s>
<s n="6"><w>I </w><w>saw </w><w>your </w><w>Jean </w><w>outside </w><w>Woolworths</w><c>, </c><w>she</w><w>'s </w><w>just </w><w>back </w><w>from </w><w>Spain</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="7"><w>Again</w><c>?</c></s>
<s n="8"><w>She </w><w>was </w><w>in </w><w>Majorca </w><w>in </w><w>October</w><c>.</c></s>
</u>
<u who="DC1B">
<s n="9"><w>Well </w><w>he</w><w>'s </w><w>got </w><w>that </w><w>job </w><w>with </w><w>British </w><w>Gas </w><w>now </w><w>has</w><w>n't </w><w>he</w><c>?</c></s>
<s n="10"><w>They</w><w>'ve </w><w>bought </w><w>a </w><w>Peugeot</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="11"><w>What </w><w>was </w><w>wrong </w><w>with </w><w>the </w><w>Renault</w><c>?</c></s>
</u>
<u who="DC1B">
<s n="12"><w>Nothing </w><w>as </w><w>far </w><w>as </w><w>I </w><w>know</w><c>.</c></s>
<s n="13"><w>She </w><w>just </w><w>did</w><w>n't </w><w>like </w><w>the </w><w>colour</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="14"><w>Mm</w><c>.</c></s>
<s n="15"><w>Is </w><w>there </w><w>any </w><w>tea </w><w>in </w><w>that </w><w>pot</w><c>?</c></s>
</u>
<u who="DC1B">
<s n="16"><w>It</w><w>'ll </w><w>be </w><w>stewed</w><c>.</c></s>
<s n="17"><w>I</w><w>'ll </w><w>make </w><w>some </w><w>more</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="18"><w>Did </w><w>Sheffield </w><w>win</w><c>?</c></s>
</u>
<u who="DC1B">
<s n="19"><w>No </w><w>they </w><w>lost </w><w>to </w><w>Derby</w><c>, </c><w>two </w><w>nil</w><c>.</c></s>
<s n="20"><w>Your </w><w>dad </w><w>wo</w><w>n't </w><w>be </w><w>fit </w><w>to </w><w>speak </w><w>to</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="21"><w>He</w><w>'s </w><w>been </w><w>going </w><w>there </w><w>forty </w><w>years</w><c>, </c><w>you</w><w>'d </w><w>think </w><w>he</w><w>'d </w><w>be </w><w>used </w><w>to </w><w>it</w><c>.</c></s>
</u>
<u who="DC1B">
<s n="22"><w>He </w><w>says </w><w>England </w><w>will </w><w>win </w><w>the </w><w>World </w><w>Cup </w><w>before </w><w>they </w><w>get </w><w>promoted</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="23"><w>Oh </w><w>I </w><w>rang </w><w>BT </w><w>about </w><w>the </w><w>bill</w><c>.</c></s>
</u>
<u who="DC1B">
<s n="24"><w>What </w><w>did </w><w>they </w><w>say</w><c>?</c></s>
</u>
<u who="DC1A">
<s n="25"><w>Well </w><w>BT </w><w>reckon </w><w>we </w><w>made </w><w>a </w><w>call </w><w>to </w><w>Australia</w><c>.</c></s>
<s n="26"><w>I </w><w>said </w><w>I </w><w>do</w><w>n't </w><w>know </w><w>anybody </w><w>in </w><w>Australia</w><c>.</c></s>
</u>
<u who="DC1B">
<s n="27"><w>Your </w><w>cousin</w><w>'s </w><w>in </w><w>Perth</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="28"><w>That</w><w>'s </w><w>Perth </w><w>in </w><w>Scotland </w><w>you </w><w>daft </w><w>thing</w><c>.</c></s>
</u>
<u who="DC1B">
<s n="29"><w>Oh</w><c>.</c></s>
<s n="30"><w>So </w><w>are </w><w>they </w><w>going </w><w>to </w><w>take </w><w>it </w><w>off</w><c>?</c></s>
</u>
<u who="DC1A">
<s n="31"><w>They</w><w>'re </w><w>going </w><w>to </w><w>look </w><w>into </w><w>it</w><c>.</c></s>
<s n="32"><w>Erm</w><c>, </c><w>whatever </w><w>that </w><w>means</w><c>.</c></s>
</u>
<u who="DC1B">
<s n="33"><w>Are </w><w>we </w><w>still </w><w>going </w><w>to </w><w>Skegness </w><w>at </w><w>Easter</w><c>?</c></s>
</u>
<u who="DC1A">
<s n="34"><w>If </w><w>the </w><w>car </w><w>holds </w><w>out</w><c>.</c></s>
<s n="35"><w>We </w><w>could </w><w>get </w><w>the </w><w>train </w><w>from </w><w>Nottingham </w><w>I </w><w>suppose</w><c>.</c></s>
</u>
<u who="DC1B">
<s n="36"><w>It</w><w>'s </w><w>dearer </w><w>than </w><w>flying </w><w>to </w><w>Greece</w><c>, </c><w>that </w><w>train</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="37"><w>I </w><w>know</w><c>.</c></s>
<s n="38"><w>British </w><w>Rail </w><w>put </w><w>the </w><w>fares </w><w>up </w><w>again </w><w>last </w><w>week</w><c>.</c></s>
</u>
<u who="DC1B">
<s n="39"><w>It </w><w>said </w><w>on </w><w>the </w><w>news </w><w>America</w><w>'s </w><w>sending </w><w>food </w><w>to </w><w>Russia</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="40"><w>Who</w><w>'d </w><w>have </w><w>thought </w><w>it</w><c>?</c></s>
<s n="41"><w>When </w><w>I </w><w>was </w><w>at </w><w>school </w><w>we </w><w>were </w><w>all </w><w>supposed </w><w>to </w><w>hide </w><w>under </w><w>the </w><w>desks</w><c>.</c></s>
</u>
<u who="DC1B">
<s n="42"><w>Mm</w><c>.</c></s>
<s n="43"><w>Do </w><w>you </w><w>want </w><w>a </w><w>biscuit</w><c>?</c></s>
</u>
<u who="DC1A">
<s n="44"><w>Go </w><w>on </w><w>then</w><c>.</c></s>
<s n="45"><w>Are </w><w>these </w><w>from </w><w>Sainsbury</w><w>'s</w><c>?</c></s>
</u>
<u who="DC1B">
<s n="46"><w>No </w><w>they</w><w>'re </w><w>the </w><w>ones </w><w>your </w><w>mother </w><w>brought </w><w>back </w><w>from </w><w>Wales</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="47"><w>They</w><w>'re </w><w>a </w><w>bit </w><w>soft</w><c>.</c></s>
</u>
<u who="DC1B">
<s n="48"><w>Well </w><w>they</w><w>'ve </w><w>been </w><w>open </w><w>since </w><w>Christmas</w><c>.</c></s>
<s n="49"><w>I</w><w>'ve </w><w>got </w><w>to </w><w>go </w><w>to </w><w>Boots </w><w>tomorrow</w><c>, </c><w>I</w><w>'ll </w><w>get </w><w>some </w><w>on </w><w>the </w><w>way</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="50"><w>Our </w><w>Peter</w><w>'s </w><w>applied </w><w>to </w><w>Rolls-Royce</w><c>, </c><w>did </w><w>I </w><w>tell </w><w>you</w><c>?</c></s>
</u>
<u who="DC1B">
<s n="51"><w>In </w><w>Derby</w><c>?</c></s>
<s n="52"><w>He</w><w>'ll </w><w>have </w><w>to </w><w>move</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="53"><w>He </w><w>says </w><w>he</w><w>'ll </w><w>drive</w><c>.</c></s>
<s n="54"><w>He</w><w>'s </w><w>seen </w><w>an </w><w>old </w><w>Fiat </w><w>for </w><w>three </w><w>hundred </w><w>quid</w><c>.</c></s>
</u>
<u who="DC1B">
<s n="55"><w>It</w><w>'ll </w><w>never </w><w>get </w><w>him </w><w>past </w><w>Chesterfield</w><c>.</c></s>
</u>
<u who="DC1A">
<s n="56"><w>That</w><w>'s </w><w>what </w><w>I </w><w>said</w><c>.</c></s>
<s n="57"><w>But </w><w>you </w><w>ca</w><w>n't </w><w>tell </w><w>him </w><w>anything</w><c>.</c></s>
</u>
</div></stext>
</bncDoc>
