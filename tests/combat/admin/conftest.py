import pytest

from combat.models import Campaign
from tests.desks import logged_in, new_player


@pytest.fixture
def gm(db):
    return new_player("Marta")


@pytest.fixture
def campaign(gm):
    campaign = Campaign.objects.create(name="Night Market", chat_id=-1001, language="en")
    campaign.gms.add(gm)
    return campaign


@pytest.fixture
def other_gm(db):
    return new_player("Oleg")


@pytest.fixture
def other_campaign(other_gm):
    campaign = Campaign.objects.create(name="Far Docks", chat_id=-1002, language="en")
    campaign.gms.add(other_gm)
    return campaign


@pytest.fixture
def owner(db, django_user_model):
    user = django_user_model.objects.create_superuser("owner")
    return new_player("Owner", chat_id=None, reachable=False, user=user)


@pytest.fixture
def gm_client(gm, campaign):
    return logged_in(gm)


@pytest.fixture
def other_client(other_gm, other_campaign):
    return logged_in(other_gm)


@pytest.fixture
def owner_client(owner):
    return logged_in(owner)
