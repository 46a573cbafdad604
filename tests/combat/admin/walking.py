"""Finding every page and form of the admin, from its URL patterns and from what its pages link to."""

from html.parser import HTMLParser
from urllib.parse import parse_qs, urljoin, urlsplit

from django.contrib import admin
from django.urls import URLResolver, resolve, reverse

from combat.admin.scope import visible

MOST_ROWS = 3  # of one table
# What Django adds without a name: a redirect to a row's change page, and the page for a wrong address.
UNNAMED = ("RedirectView", "catch_all_view")


def patterns(urls=None):
    for url in admin.site.get_urls() if urls is None else urls:
        if isinstance(url, URLResolver):
            yield from patterns(url.url_patterns)
        elif not url.lookup_str.endswith(UNNAMED):
            yield url


def guessed(gm):
    """Every URL that needs no more than one of his rows."""
    for pattern in patterns():
        needs, name = set(pattern.pattern.regex.groupindex), f"admin:{pattern.name}"
        assert pattern.name, f"{pattern} has no name, so it cannot be walked."
        if not needs and pattern.name != "logout":
            yield reverse(name)
        for model in admin.site._registry:
            if needs == {"object_id"} and pattern.name.startswith(f"combat_{model._meta.model_name}_"):
                for row in visible(model, gm).order_by("-pk")[:MOST_ROWS]:
                    yield reverse(name, args=[row.pk])


class Page(HTMLParser):
    """A page's links, and what each button of its forms would post."""

    def __init__(self, url, html):
        super().__init__()
        self.url, self.links, self.forms = url, [], []
        self.form = self.select = None
        self.elsewhere = []  # where the form's buttons with a `formaction` post
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.links += [
            urljoin(self.url, value)
            for key, value in attrs.items()
            if value and key != "action" and value.startswith(("/admin/", "?"))
        ]
        name, value = attrs.get("name"), attrs.get("value") or ""
        if self.form and (target := attrs.get("formaction")):
            self.elsewhere.append(urljoin(self.url, target))
        if tag == "form" and attrs.get("method", "").lower() == "post":
            self.form = (urljoin(self.url, attrs.get("action", "")), {}, [])
        elif self.form and tag == "select":
            self.select = name
        elif self.form and tag == "option" and value and self.select:
            if "selected" in attrs or self.select not in self.form[1]:
                self.form[1][self.select] = value
        elif self.form and name and (tag == "button" or attrs.get("type") == "submit"):
            if name not in ("_continue", "_addanother"):
                self.form[2].append({name: value})
        elif self.form and name and tag in ("input", "textarea") and name != "csrfmiddlewaretoken":
            self.form[1].setdefault(name, "block" if tag == "textarea" else value)

    def handle_endtag(self, tag):
        if tag == "form" and self.form:
            url, fields, buttons = self.form
            self.forms += [(url, fields | button) for button in buttons or [{}]]
            self.forms += [(target, fields) for target in self.elsewhere]
            self.form, self.elsewhere = None, []


def crawl(client, gm):
    """What this GM gets at each of his URLs, and the posts that his pages offer."""
    pages, posts, seen = {}, {}, set()
    queue = list(guessed(gm))
    paths = set(queue)
    names = {resolve(url).url_name for url in queue}
    while queue:
        url = queue.pop().partition("#")[0]
        parts = urlsplit(url)
        kind = (parts.path, *sorted(parse_qs(parts.query)))
        # A link matters if it has a query, or leads where no guess did. Its own lists' links only sort and filter.
        if (
            kind in seen
            or "_changelist_filters" in url
            or not (parts.path in paths or is_new(parts.path, names))
        ):
            continue
        seen.add(kind)
        pages[url] = response = client.get(url)
        if "html" in response["Content-Type"]:
            page = Page(url, response.text)
            queue += [link for link in page.links if not ("?" in link and link.startswith(f"{parts.path}?"))]
            for target, data in page.forms:
                if target.startswith("/admin/") and not target.endswith("/logout/"):
                    posts[target, *sorted(data), data.get("action")] = (target, data)
    return pages, [*posts.values(), *actions(gm)]


def is_new(path, names):
    name = resolve(path).url_name
    known = name in names
    names.add(name)
    return not known


def actions(gm):
    for model, page in admin.site._registry.items():
        url = reverse(f"admin:combat_{model._meta.model_name}_changelist")
        rows = list(visible(model, gm).values_list("pk", flat=True))
        for name in (*(action[1] for action in page._get_base_actions()), "delete_selected"):
            yield url, {"action": name, "_selected_action": rows, "post": "yes"}


def unreached(urls):
    """Pages that exist, but that these URLs do not lead to."""
    reached = {resolve(urlsplit(url).path).url_name for url in urls}
    return {pattern.name for pattern in patterns()} - reached - {"logout"}
