from edge.cli import options
from edge.cli.output import emit


def devices(as_json: options.Json = False) -> None:
    """List the microphones and loudspeakers. Any unique part of a name selects one."""
    from edge.audio.capture import sound_library

    found = sound_library().query_devices()
    for device in found:
        name, rate_hz = device["name"], round(device["default_samplerate"])
        inputs, outputs = device["max_input_channels"], device["max_output_channels"]
        if as_json:
            emit(name=name, inputs=inputs, outputs=outputs, rate_hz=rate_hz)
        else:
            print(f"{name}: {inputs} in, {outputs} out, {rate_hz} Hz")
    if not found and not as_json:
        print("There is no sound device. `prata demo` and `prata run --input` need none.")
