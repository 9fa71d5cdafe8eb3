-- Gives every request a seed of its own, wherever SEED stands in the path or the body.
-- Arguments: a prefix for the seeds, the path, and for a POST the file that holds the body.

local prefix, path, body
local sent = 0

function init(args)
  prefix, path = args[1], args[2]
  body = args[3] and assert(io.open(args[3], "rb")):read("*a")
end

function request()
  sent = sent + 1
  local seed = prefix .. sent
  return wrk.format(body and "POST" or "GET", (path:gsub("SEED", seed)), nil,
                    body and (body:gsub("SEED", seed)))
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format("RESULT %d %d %d\n", summary.requests, latency:percentile(99),
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
