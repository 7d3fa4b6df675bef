"""The editor's page."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'self'",
        "script-src 'self'",
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' blob: data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)


def address_of(request: HttpRequest, path: str) -> str:
    """For a link that is passed on to somebody."""
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)


@require_safe
@ensure_csrf_cookie
def editor(request: HttpRequest) -> HttpResponse:
    """One page for every path; the browser picks what to show."""
    headers = {"Content-Security-Policy": CONTENT_SECURITY_POLICY, "Cache-Control": "no-cache"}
    try:
        return HttpResponse((settings.WEB_DIR / "index.html").read_bytes(), headers=headers)
    except FileNotFoundError:
        message = "The front end has not been built. Start Diorama with scripts/start."
        return HttpResponse(message, status=503, content_type="text/plain", headers=headers)
