"""A detail for a day with no event."""

from worldgen.prose.wording import table

# Every heading that fits adds its wordings. Successive days take every third one, so the headings
# that any day can fall back on have three or more.
# size, atmosphere, temperature, hydrographics, sky, wind, season
DETAILS = table("""
0+  0-1     0-C  0+   flare                  any          any
    The sun flares, and radiation alarms send everyone under cover.
    A solar flare fills every radio band with roaring.
    A flare drives the dosimeters into the red; stay behind rock or hull.
    A white knot swells on the sun, and the flare warning sounds.
    Outside work stops until the flare has passed.
    Flare radiation speckles every camera with sparks.
0+  0-1     0-C  0+   meteors                any          any
    Meteors strike far off, in flashes without a sound.
    A meteor stream is passing, and grit pings on every hull.
    Radar tracks a swarm of meteors all day.
    A meteor digs a fresh, bright pit not far away.
    Meteor dust frosts any glass that is left uncovered.
    The meteors are thick, and a patch kit is best kept close.
0+  0       0-C  0+   stars                  any          any
    Nothing stirs in the vacuum.
    The stars burn without a flicker.
    Shadows creep along, black and razor-edged.
    The radio carries only the hiss of the sun.
    The glare is hard enough to need a gold visor.
    Radiation counts are low and steady.
    The silence is complete.
    Starlight alone is enough to walk by.
    Dust clings to everything, held by static.
    The sun is quiet.
    A satellite crosses the sky as a steady spark.
    A suit's own fans are the only sound.
    The band of the galaxy stands out like spilled salt.
    Every scratch on a visor catches the light.
    Far things look as sharp as near ones.
0   0+      0-C  0+   stars,clear            any          any
    A neighbouring rock tumbles slowly past.
    Distant asteroids wink as they turn.
    No debris shows on the scopes.
    A skein of gravel drifts by at a safe distance.
    Sunlight slides from one crag to the next as the rock spins.
    Two far-off boulders touch and drift apart.
1+  0-1     0-C  0-9  stars                  any          any
    Old tracks lie as crisp as when they were made.
    Rocks tick underfoot as the temperature turns.
    A faint tremor passes through the ground.
    The horizon looks close enough to touch.
    A pebble rolls down a slope, and nothing else happens.
0+  1       0-C  0+   stars                  calm         any
    The trace of air lies perfectly still.
    Kicked dust hangs for a moment before it drops.
    A dropped scrap of foil falls almost like a stone.
0+  1       0-C  0+   stars                  light        any
    Instruments record a wind too faint to feel.
    A breath of wind moves the finest dust.
    A foil streamer lifts a little in the trace of wind.
1+  1       0-C  0+   stars                  any          any
    A thin violet line marks the horizon.
    The brighter stars stay out all day.
    The sky is black overhead and clear to the edge.
    Sunset is over in moments.
    A faint aurora flickers and is gone.
    The barometer does not leave its pin.
    A pale glow lingers where the sun went down.
    A wisp of vapour rises from a crack and vanishes.
    The sun is a hard white point with hardly a halo.

0+  2+      0-C  0+   any                    calm         any
    A dropped thread falls straight down.
    The pressure holds steady from dawn to dusk.
    One hour is much like the next.
    The air hangs motionless all afternoon.
    Exhaust rises in a straight line.
    Small sounds carry a long way.
    Nothing so much as flutters.
    The air is so still that a walker makes the only draught.
    Whatever is put down stays where it is put.
    The day seems to be waiting for something.
    Not a grain of anything is on the move.
    The stillness lasts into the night.
0+  2+      0-C  0+   any                    light        any
    The wind goes round the compass and settles nowhere.
    The barometer creeps upward.
    The breeze dies away at dusk.
    A promised change in the weather fails to come.
    The wind backs a little toward evening.
    A loose strap lifts, and droops again.
    The breeze comes in sighs, minutes apart.
    There is just enough wind to tell its direction.
    The wind drops at noon and returns from the other side.
    The night is stiller than the day.
    A puff of wind turns one page, and no more.
    The pressure sags a little, and recovers.
0+  2+      0-C  0+   any                    fresh        any
    Loose straps stand out and snap.
    The wind holds to one quarter all day.
    Anything light has to be weighted down.
    Aerials hum from dawn to dusk.
    Any landing has to be made a little crabwise.
    A loose panel rattles somewhere all day.
    The walk out is easier than the walk back.
    A map cannot be unfolded in the open.
    The wind finds a note in the landing gear, and holds it.
    Words carry downwind and nowhere else.
    The wind gets up with the sun and keeps at it.
    Every halt is made in the lee of something.
0+  2+      0-C  0+   any                    strong       any
    Walkers lean into the wind.
    Talk outdoors has to be shouted.
    Anything parked needs double tie-downs.
    Doors are hard to open and harder to shut.
    The wind moans round every corner.
    Small craft have a bumpy ride.

1+  2-3     0-9  0+   clear                  any          any
    The sky is a deep, empty indigo.
    Sounds come small and far away in the thin air.
    The sun has a hard white edge.
    A few stars linger well into the morning.
1+  2-9,D+  0-8  0-9  clear                  any          any
    Distant ridges stand out sharply.
    The night is crowded with stars.
    Dawn comes up clean and yellow.
    Shooting stars scratch the sky after dark.
    Shadows are sharp all day.
1+  4-9,D+  3-8  0+   clear                  calm,light   any
    It is good flying weather.
1+  2-9,D+  0-9  0-1  clear                  any          any
    The sky is bare from edge to edge.
    Static snaps from every handle.
    Sunset comes in long bands of copper.
1+  2-9,D+  2-8  0-1  clear,hazy             any          any
    The air is dry enough to crack lips.
1+  2-9,D+  0-C  0-1  any                    calm,light   any
    Yesterday's tracks are still there at nightfall.
1+  2-9,D+  0-C  0-1  any                    fresh,strong any
    Sand whispers down the slopes.
    Tracks fill in within the hour.
1+  2-9,D+  0-C  0    hazy                   any          any
    Fine dust hangs along the horizon.
    The sun is a dull disc that can be looked at.
    Far hills fade to the colour of the sky.
1+  2-9,D+  0-3  1+   any                    calm,light   any
    Frost furs every surface.
    The ice creaks in the stillness.
    Old snow squeaks underfoot.
1+  2-9,D+  0-3  1+   any                    fresh,strong any
    Loose snow snakes along at ankle height.
    The wind polishes the ice.
1+  2-9,D+  0-3  1+   clear,hazy             any          any
    A halo rings the pale sun.
    The glare off the ice calls for goggles.
    Two false suns flank the real one.
    Shadows lie blue on the frost.
1+  2-9,D+  0-2  0    any                    any          any
    Bare metal burns the skin with cold.
    Stones crack in the dry cold.
    The cold is so dry that it leaves no frost.
    The sun gives light but no warmth.
1+  4-9,D+  4-7  3+   clear                  calm,light   any
    Heavy dew lasts well into the morning.
    The day ends in a golden glow.
1+  4-9,D+  4-7  1-2  clear                  any          any
    One small cloud forms and is gone by noon.
    There is a trace of dew at sunrise.
1+  2-9,D+  2-9  1+   cloudy                 any          any
    Sun and cloud take turns.
    High cloud streaks the sky.
    Cloud shadows slide by.
    The clouds catch fire at sunset.
1+  4-9,D+  4-7  3+   cloudy                 any          any
    Small clouds drift over and keep their rain.
    Rain passes along the horizon and never arrives.
    A rainbow stands over some far-off shower.
1+  4-9,D+  2-9  1+   overcast               any          any
    The light is flat, and casts no shadows.
    Dusk comes an hour early.
    A ship would be in cloud moments after lifting.
    The sky is one unbroken grey.
    The night has no stars.
1+  2-9,D+  4-8  6+   clear,cloudy           calm,light   any
    Light glitters on the water all day.
    A long, lazy swell runs on the sea.
    The sea lies flat and bright.
1+  2-9,D+  4-8  6+   any                    fresh,strong any
    Whitecaps run to the horizon.
    The wind has come a long way over open water.
    Spray salts every window.
1+  4-9,D+  8-9  3+   cloudy,overcast        any          any
    The air is as wet and heavy as a towel.
    Clouds pile up all afternoon to no purpose.
    Nothing dries.
    Lightning flickers far off, without thunder.
    Every cool surface runs with water.
1+  2-9,D+  8-C  0-2  clear                  any          any
    Mirages pool in every hollow.
    The horizon wobbles in the heat.
    Shade is worth a long detour.
1+  2-9,D+  A-C  1+   hazy,overcast          any          any
    Steam hangs overhead in a white ceiling.
    The sun is a smear behind hot vapour.
    Vents mutter and spit.
    Thunder grumbles somewhere above the vapour.
    Cooling gear drips steadily.
    A few drops start to fall and boil away on the way down.
    Crusts of salt tick as they dry.
    The light is white and comes from everywhere.
1+  2+      9-C  0+   any                    any          any
    Metal left outside is too hot to hold.
    Nightfall brings no relief.
1+  2,4,7,9 1-9  0+   any                    any          any
    The taint is light today, and filters last.
    A yellow stain lies along the horizon.
    The air tastes sour through a mask.
1+  8,9,D   0-9  0+   clear,cloudy           calm,light   any
    Far-off sounds carry clearly in the heavy air.
    The setting sun spreads out into a red band.
1+  A       0-C  0+   any                    any          any
    The light is the colour of weak tea.
    Faint glows wander in the upper air.
    Every sound comes at the wrong pitch.
    Dusk comes in a colour with no name.
    A violet shimmer follows anything that moves.
    Distant things look nearer than they are.
    Slow ripples of colour cross the sky.
1+  A-C     0-C  0+   any                    calm,light   any
    The gases settle into bands of green and amber.
    Heavy gas lies in the hollows like water.
    Yellow vapour coils in the low places.
1+  B-C     0-C  0+   any                    any          any
    The murk goes on working at the paint.
    Suit seals wear no faster than usual.
    Bare metal tarnishes as one watches.
    The air fizzes faintly against a helmet.
    A fresh bloom of corrosion spreads on the landing gear.
    Test strips take all day to blacken.
1+  B-C     0-C  0+   hazy                   any          any
    The fumes part to show the middle distance.
    The fumes are thin enough to show a shadow.
1+  A-C     0-C  0+   overcast               any          any
    A dull glow shows where the sun must be.
    A brown twilight lasts all day.

1+  0+      0-C  0+   stars,clear,cloudy     any          spring
    The light lasts a little longer each evening.
    The sun climbs higher than it did last week.
1+  0+      0-C  0+   stars,clear,cloudy     any          summer
    The daylight seems to go on for ever.
    The night is short.
1+  0+      0-C  0+   stars,clear,cloudy     any          autumn
    The evenings are drawing in.
    Shadows are a little longer each noon.
1+  0+      0-C  0+   stars,clear,cloudy     any          winter
    The sun sets early.
    The long night passes slowly.
""")
