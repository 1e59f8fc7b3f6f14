"""As relay.c, through the wheel. The reply of a failed call is made again from what was raised."""
import json
import sys

from fray import Fray, FrayError

with Fray() as fray:
    for line in sys.stdin.buffer:
        request = json.loads(line)
        try:
            reply = fray.call(request.pop("call"), **request)
        except FrayError as error:
            place = {key: getattr(error, key) for key in ("status", "file", "path", "line", "column")}
            reply = {"error": {**place, "message": error.reason}, "errors": error.errors}
        print(json.dumps(reply))
