from uuid import UUID

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import jobs


@require_safe
@never_cache
def job(request: HttpRequest, job_id: UUID) -> JsonResponse:
    """Only how far it has come. The result is for the page that asked, which checks who may read it."""
    found = jobs.get(job_id)
    if found is None:
        error = gettext("This result is no longer kept. Please start again.")
        return JsonResponse({"status": "failed", "percent": 0, "error": error}, status=404)
    return JsonResponse({name: getattr(found, name) for name in ("status", "percent", "error")})
