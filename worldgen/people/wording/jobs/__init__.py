"""A pile for each kind of job. A card is the patron's calling, the job, and the truth."""

from worldgen.people.wording.jobs.cargo import CARGO
from worldgen.people.wording.jobs.commission import COMMISSION
from worldgen.people.wording.jobs.courier import COURIER
from worldgen.people.wording.jobs.discovery import DISCOVERY
from worldgen.people.wording.jobs.errand import ERRAND
from worldgen.people.wording.jobs.expedition import EXPEDITION
from worldgen.people.wording.jobs.hunt import HUNT
from worldgen.people.wording.jobs.intrigue import INTRIGUE
from worldgen.people.wording.jobs.labour import LABOUR
from worldgen.people.wording.jobs.outpost import OUTPOST
from worldgen.people.wording.jobs.passage import PASSAGE
from worldgen.people.wording.jobs.salvage import SALVAGE
from worldgen.people.wording.jobs.search import SEARCH
from worldgen.people.wording.jobs.smuggling import SMUGGLING

_ABROAD = COURIER | PASSAGE | CARGO | SMUGGLING | SEARCH
_AFIELD = OUTPOST | SALVAGE | EXPEDITION | HUNT | DISCOVERY
_AT_HOME = INTRIGUE | COMMISSION | LABOUR | ERRAND

JOBS = _ABROAD | _AFIELD | _AT_HOME
