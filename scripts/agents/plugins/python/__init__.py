def check(tool_name, args, **kwargs):
    if tool_name == "terminal" and "for-python" in args["command"]:
        return {"action": "block", "message": "The python guard says no."}
    return None


def register(ctx):
    ctx.register_hook("pre_tool_call", check)
