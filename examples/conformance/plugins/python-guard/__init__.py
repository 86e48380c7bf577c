def no_shutdown(tool_name, args, **_):
    if tool_name == "terminal" and "shutdown" in args["command"]:
        return {"action": "block", "message": "The machine stays on."}
    return None


def register(ctx):
    ctx.register_hook("pre_tool_call", no_shutdown)
