import io
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
import time_machine
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from combat.models import Campaign, LoginLink
from combat.services import campaigns, logins, secrets
from tests.desks import logged_in, new_character, new_fight, new_player


def is_in(client):
    return client.get("/admin/").status_code == 200


def link_for(player):
    return urlsplit(logins.link(player)).path


def test_a_link_survives_a_look_and_works_once(gm, campaign, client):
    link = link_for(gm)
    assert link.rpartition("/")[2] not in str(LoginLink.objects.values())
    assert "Marta" in client.get(link).text
    assert client.head(link).status_code == 200
    assert not is_in(client)
    assert client.post(link).url == "/admin/"
    assert is_in(client)
    assert client.get(link).url == "/admin/"
    assert not User.objects.get().has_usable_password()
    thief = Client()
    assert thief.post(link).status_code == 410
    assert not is_in(thief)


def test_a_link_expires(gm, campaign, client):
    link = link_for(gm)
    with time_machine.travel(timezone.now() + timedelta(minutes=11)):
        assert "/admin" in client.post(link).text
        assert not is_in(client)


def test_the_desk_opens_in_his_language_and_can_be_switched(campaign, client):
    campaign.gms.add(russian := new_player("Вера", language="ru"))
    assert "Стол мастера" in client.post(link_for(russian), follow=True).text
    assert (
        "desk"
        in client.post("/language/", {"language": "en", "next": "/admin/"}, follow=True).context["title"]
    )


def test_a_removed_gm_loses_the_desk_his_links_and_the_fights_secrets(gm, campaign, gm_client, client):
    fight = new_fight(campaign, new_character(campaign, new_player("Anna")))
    link = link_for(gm)
    assert is_in(gm_client)
    assert secrets.is_trusted(fight, gm)
    campaigns.set_gms(campaign, [new_player("Heir")])
    assert not is_in(gm_client)
    assert client.post(link).status_code == 410
    assert not secrets.is_trusted(fight, gm)


def test_a_group_that_is_kept_out_has_no_desk(campaign, gm_client):
    Campaign.objects.update(admission=Campaign.Admission.BARRED)
    assert not is_in(gm_client)


def test_the_login_command_lets_the_owner_in(campaign, other_campaign, client):
    printed = call_command("login", stdout=io.StringIO())
    client.post(urlsplit(printed).path)
    page = client.get("/admin/combat/campaign/").text
    assert campaign.name in page
    assert other_campaign.name in page
    assert not User.objects.get(username="owner").has_usable_password()


def test_owners_are_named_by_a_setting(campaign, settings):
    player = new_player("Boss")
    client = logged_in(player)
    assert not is_in(client)
    settings.OWNERS = [player.chat_id]
    assert campaign.name in client.get("/admin/combat/campaign/").text


def test_wrong_passwords_lock_one_account_for_a_while_from_any_address(db, client, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    for name in ("owner", "second"):
        User.objects.create_superuser(name, password="right")

    def attempt(name, password, address="127.0.0.1"):
        return Client().post("/admin/login/", {"username": name, "password": password}, REMOTE_ADDR=address)

    assert [attempt("owner", "wrong", f"127.0.0.{n}").status_code for n in range(1, 6)] == [200] * 4 + [429]
    assert "15 minutes" in attempt("owner", "right").text
    assert attempt("second", "right").url == "/admin/"
    client.post(urlsplit(logins.owner_link()).path)
    assert is_in(client)
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert attempt("owner", "right").status_code == 302


@pytest.mark.parametrize(
    ("url", "local"),
    [
        ("http://127.0.0.1:8000", True),
        ("http://localhost", True),
        ("http://[::1]:8000", True),
        ("http://192.168.1.5:8000", True),
        ("http://attic.local", True),
        ("https://fights.example.org", False),
    ],
)
def test_which_addresses_are_local(url, local, settings):
    settings.PUBLIC_URL = url
    assert logins.address_is_local() is local
