// Loaded before the page's own code. It watches the page's connections, and can make the page ignore its gates.
(() => {
  const KINDS = ["audio", "video"];
  const connections = [];
  let media = null;
  let deliver = () => {};

  const probe = (window.probe = {
    /** Every frame from the server, as it came. */
    frames: [],
    socket: null,
    sockets: 0,
    offline: false,
    ignored: JSON.parse(sessionStorage.ignored ?? "[]"),

    /** Act as if every gate of these directions ("send", "receive") were open, also after a reload. */
    ignore(directions) {
      sessionStorage.ignored = JSON.stringify((probe.ignored = directions));
      deliver({ type: "view", now: 0, media });
    },

    async module(path) {
      const main = document.querySelector("script[type=module][src*='js/table/']");
      return import(new URL(`../${path}`, main.src));
    },

    async view() {
      const view = (await probe.module("table/store.js")).store.value;
      return view && { step: [view.table.game, view.step?.token], members: view.roster.map(({ id, name }) => [id, name]) };
    },

    async connected() {
      const { call } = await probe.module("media/call.js");
      return call.peers.filter((peer) => call.transport.health(peer.id) === "connected").length;
    },

    /** RTP bytes with headers and padding, from every connection that the page has made: [member, kind, stream, bytes]. */
    async received() {
      const { call } = await probe.module("media/call.js");
      const senders = new Map(call.peers.flatMap((p) => KINDS.map((k) => [call.transport.track(p.id, k)?.id, p.member])));
      return (await probe.stats("inbound-rtp")).map((s) => [
        senders.get(s.trackIdentifier) ?? null,
        s.kind,
        `${s.connection} ${s.id}`,
        s.bytesReceived + s.headerBytesReceived,
      ]);
    },

    async stats(type) {
      const open = connections.filter((connection) => connection.signalingState !== "closed");
      const reports = await Promise.all(open.map((connection) => connection.getStats()));
      return reports.flatMap((report, index) =>
        [...report.values()].filter((s) => s.type === type).map((s) => ({ ...s, connection: connections.indexOf(open[index]) })),
      );
    },

    /** The members whose picture is on the screen and moving, and those whose voice is let through. */
    played() {
      const videos = [...document.querySelectorAll("[data-media-member] video:not(.media-mirrored)")];
      const voices = [...document.querySelectorAll("audio")].filter((audio) => !audio.muted && !audio.paused);
      return [
        ...videos.map((video) => [Number(video.parentElement.dataset.mediaMember), video.videoWidth ? "video" : "blank"]),
        ...voices.map((audio) => [Number(audio.dataset.member), "audio"]),
      ];
    },

    connections,
  });

  function unlocked(part) {
    if (!part?.you || !probe.ignored.length) return part;
    const open = Object.fromEntries(probe.ignored.map((direction) => [direction, KINDS]));
    const you = { ...part.you, ends: { audio: null, video: null }, ...(open.send && { open: KINDS }) };
    return { ...part, you, peers: part.peers.map((peer) => ({ ...peer, ...open })) };
  }

  // Echo cancelling for several pages at once is more than a small machine can spare.
  const capture = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
  const raw = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  if (capture) {
    navigator.mediaDevices.getUserMedia = (wanted) => capture({ ...wanted, ...(wanted.audio && { audio: { ...wanted.audio, ...raw } }) });
  }

  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(...options) {
      super(...options);
      connections.push(this);
    }
  };

  window.WebSocket = class extends WebSocket {
    set onmessage(listener) {
      if (listener) {
        probe.socket = this;
        probe.sockets += 1;
        deliver = (frame) => listener({ data: JSON.stringify("media" in frame ? { ...frame, media: unlocked(frame.media) } : frame) });
      }
      super.onmessage =
        listener &&
        (({ data }) => {
          if (probe.offline) return this.close();
          const frame = JSON.parse(data);
          probe.frames.push(frame);
          media = frame.media ?? media;
          deliver(frame);
        });
    }
  };
})();
