from exporters.documents import Column
from exporters.drawing.picture import Label
from exporters.pdf.tables import TableLayout


def test_a_sum_of_dice_stays_on_one_line():
    layout = TableLayout([Column("D", ["1+2+3+4+5"], False)], size=9, room=400)
    drawn = [item for piece in layout.slices() for item in piece.items if isinstance(item, Label)]
    assert len(drawn) == 2
