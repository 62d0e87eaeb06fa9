"""A program: a bare WebKitGTK window for WebDriver, which prints its console into the driver's log.

WebDriver has no command for the console. WebKitGTK's own MiniBrowser cannot print it either, since
it is automated in a private session, and its toolbar is wider than a phone.
"""

import ctypes
import sys
from ctypes import CFUNCTYPE, c_void_p

webkit = ctypes.CDLL(sys.argv[1])


def call(name, *args):
    """Calls a C function whose arguments and result are pointers, byte strings or small numbers."""
    function = getattr(webkit, name)
    function.restype = c_void_p
    return c_void_p(function(*args))


def connect(source, signal, handler):
    call("g_signal_connect_data", source, signal, handler, None, None, 0)


@CFUNCTYPE(c_void_p, c_void_p, c_void_p)
def create_view(_session, _data):
    kind = call("webkit_web_view_get_type")
    view = call("g_object_new", kind, b"is-controlled-by-automation", 1, None)
    settings = call("webkit_web_view_get_settings", view)
    call("webkit_settings_set_enable_write_console_messages_to_stdout", settings, 1)
    window = call("gtk_window_new", 0)
    call("gtk_container_add", window, view)
    call("gtk_widget_show_all", window)
    connect(view, b"close", webkit.gtk_main_quit)
    return view.value


@CFUNCTYPE(None, c_void_p, c_void_p, c_void_p)
def start_session(_context, session, _data):
    about = call("webkit_application_info_new")
    call("webkit_automation_session_set_application_info", c_void_p(session), about)
    connect(c_void_p(session), b"create-web-view", create_view)


call("gtk_init", None, None)
context = call("webkit_web_context_get_default")
call("webkit_web_context_set_automation_allowed", context, 1)
connect(context, b"automation-started", start_session)
call("gtk_main")
