"""What the trade rules of the Cepheus Engine and of Mongoose's second edition share."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import chain

from worldgen.core.roller import Roller
from worldgen.trade.goods import Conditions, Good
from worldgen.trade.ruleset import Lot, Service, TradeRuleset
from worldgen.worlds.universe import Mainworld

# Life support is by the month, and a trip is half of one.
STATEROOM, LOW_BERTH = 2_000 // 2, 100 // 2


class LaterTradeRuleset(TradeRuleset):
    """A supplier has many goods, and bargaining counts for buying as for selling."""

    service = Service(per_level=10, high=5, middle=2)  # 2 high or 5 middle passengers
    charges_for_empty_berths = True

    def net_dms(self, purchase: list[int], resale: list[int]) -> tuple[int, int]:
        """Take the largest DM of the other column from the largest of one's own."""
        dm = max(purchase, default=0) - max(resale, default=0)
        return dm, -dm

    @abstractmethod
    def stock(self, conditions: Conditions) -> list[Good]:
        """List the goods that a world has every week."""

    @abstractmethod
    def further_goods(self, world: Mainworld, roller: Roller) -> Iterator[list[int]]:
        """Throw the D66 of each further good."""

    def lots(self, world: Mainworld, week: str) -> list[Lot]:
        roller = world.roller(f"{self.name} goods {week}")
        # For each good, the D66 behind each of its quantities. The stock needs none.
        chosen: dict[Good, list[list[int]]] = {
            good: [[]] for good in self.stock(self.conditions(world))
        }
        for tens, units in self.further_goods(world, roller):
            if good := self.good_by_code.get(f"{tens}{units}"):
                chosen.setdefault(good, []).append([tens, units])
        each = self.purchase_prices.dice
        faces = world.stream(f"{self.name} purchase {week}", each * len(self.goods)).faces
        dm, lots = self.quantity_dm(world.uwp.population), []
        for row, good in enumerate(self.goods):
            throws = [roller.faces(good.dice) for _ in chosen.get(good, [])]
            if quantity := sum(max(0, sum(dice) + dm) for dice in throws) * good.times:
                code_dice, quantity_dice = [*chain(*chosen[good])], [*chain(*throws)]
                price_dice = list(faces[each * row : each * (row + 1)])
                lots.append(Lot(good, quantity, code_dice, quantity_dice, price_dice))
        return lots

    def resale_dice(self, world: Mainworld, week: str) -> bytes:
        count = self.resale_prices.dice * len(self.goods)
        return world.stream(f"{self.name} resale {week}", count).faces
