<?xml version='1.0' encoding='utf-8'?>
<sampletexts>
<sample id="DC1:1524-1529" order="1" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
They're a bit soft.
Well they've been open since Christmas.
I've got to go to <annot><org reading="literal">Boots</org></annot> tomorrow, I'll get some on the way.
Our Peter's applied to Rolls-Royce, did I tell you?
</par></sample>
<sample id="DC1:1589-1600" order="2" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
Well they've been open since Christmas.
I've got to go to Boots tomorrow, I'll get some on the way.
Our Peter's applied to <annot><org reading="literal">Rolls-Royce</org></annot>, did I tell you?
In Derby?
</par></sample>
<sample id="DN1:1447-1454" order="3" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
Diplomats in New York fear another Suez, with the great powers drawn in one by one.
Floods reach the Danube plain
Heavy rain has flooded forty villages in southern <annot><location reading="literal">Hungary</location></annot>.
The road from Budapest to Belgrade is closed in three places.
</par></sample>
<sample id="DN1:2080-2087" order="4" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
Labour attacked the plan as a waste of money.
A Treasury official admitted that the cost had doubled since the autumn.
The prisons, near <annot><location reading="literal">Ashford</location></annot> and Maidstone, will hold nine hundred men.
Downing Street insisted that the minister had the full support of the Cabinet.
</par></sample>
<sample id="DN1:2595-2604" order="5" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
Spain has recalled its ambassador from Havana.
A ferry ran aground off Sweden with no loss of life.
Ceylon became <annot><location reading="literal">Sri Lanka</location></annot> twenty years ago this spring.
Canada's population has passed twenty-seven million.
</par></sample>
<sample id="DN1:1822-1828" order="6" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
Romania lies downstream and has about four days to prepare.
Farmers near Arad are driving their cattle to higher ground.
The last flood of this size struck <annot><location reading="literal">Europe</location></annot> in 1970.
Minister defends prison plan
</par></sample>
<sample id="DN1:1067-1074" order="7" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
Delhi accused Islamabad of moving troops towards the mountains.
Pakistan denied the charge.
The United Nations has offered to send observers to <annot><location reading="literal">Kashmir</location></annot> before the snow melts.
Washington urged both sides to show restraint.
</par></sample>
<sample id="DN1:2552-2558" order="8" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
Snow closed the airports of Milan and Turin for six hours.
Spain has recalled its ambassador from Havana.
A ferry ran aground off <annot><location reading="literal">Sweden</location></annot> with no loss of life.
Ceylon became Sri Lanka twenty years ago this spring.
</par></sample>
<sample id="DN1:601-610" order="9" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
Brussels welcomed the news, but warned that stocks would take a decade to recover.
The Ministry of Agriculture said that no harbour in Scotland would close.
Skippers in Aberdeen and <annot><location reading="literal">Peterhead</location></annot> were not convinced.
Most of the fish landed in Grimsby now comes from Iceland.
</par></sample>
<sample id="DC1:842-850" order="10" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
I said I don't know anybody in Australia.
Your cousin's in Perth.
That's Perth in <annot><location reading="literal">Scotland</location></annot> you daft thing.
Oh.
</par></sample>
<sample id="DN1:2635-2641" order="11" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
A ferry ran aground off Sweden with no loss of life.
Ceylon became Sri Lanka twenty years ago this spring.
<annot><location reading="literal">Canada</location></annot>'s population has passed twenty-seven million.
</par></sample>
<sample id="DN1:1666-1673" order="12" probability="0.25" stratum="1" design="random, seed 0" frame="[&quot;reading=literal&quot;]"><par>
Hungary thanked its neighbours and asked for tents.
The Red Cross is appealing for blankets.
<annot><location reading="literal">Romania</location></annot> lies downstream and has about four days to prepare.
Farmers near Arad are driving their cattle to higher ground.
</par></sample>
</sampletexts>