// Loaded into every gateway and worker, so that none outlives a run that was itself killed.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
process.channel?.unref();
