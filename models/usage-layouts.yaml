# The layouts of the logs that tools write, and the rules by which each is read. To read another tool's log, add its
# layout here. The first layout that a file fits is its own. Paths are dotted, and a list is no step of one.
#
# A layout has:
#   known_by, columns            Sets of paths or `path=text`, one of which the file's first 4 MiB have whole; or a
#                                table's columns
#   labels, kind                 The paths of a row's time, end, session, model, project, key and tier; those that name
#                                its kind
#   rows, pairs, json_in_text    Lists whose entries are rows; lists of `key` and `value`; texts that hold JSON
#   passed_over, repeated_under  What holds people's texts; where a row repeats its own counts
#   personal, sums_up            It is one person's log; the layouts whose requests it repeats
#   rules                        Each applies `when` those paths have those values. `*` is any value, and "" none. A row
#                                that no rule knows is never counted, and is named if it holds counts.
#
# A rule has:
#   is                           `request`; `echo`, a request unless its session has one with the same counts; `sums`;
#                                `total`, `total_so_far` or `total_or_so_far`, the log's own sums; `context`, which labels
#                                the rows after it; or `copy`
#   at, counts, requests, days   Where the counts are, and what each includes; for sums, the count of requests and the period
#   steps                        A list (`in`) or a mapping (`by_model`) whose entries stand in for the row's counts
#   id, id_in_session            What identifies a request anywhere, or in a session and its forks
#   parent                       The id of a row that only repeats this one's counts
#   session, forked_from,        In a context row: its file's session; that one's parent; whether the rows after it are
#   starts_session               another session
#   stands_in                    A total that is counted where its session has no requests
#   early_output                 When the output may be that of the answer's start
#   cache                        Whether the input usually includes the cache. It does not if any row of that model in
#                                that file has more cached tokens than input.
#
# The rules were checked against the published types of Claude Code's SDK, Gemini CLI and Copilot's SDK, the sources of
# Cline and Roo Code, OpenTelemetry's conventions and ccusage's manual. Those for Codex, Cursor, OpenCode and Bedrock
# follow other people's parsers and reports.

# Sets of counts. `input` includes the cache and `fresh` does not; `_inside` is a part of the input or the output, and
# `_beside` comes on top. Of several names for one count, the first that a row has is read.
counts:
  anthropic: &anthropic
    fresh: input_tokens
    read_beside: cache_read_input_tokens
    write_beside: cache_creation_input_tokens
    write_5m: [cache_creation.ephemeral_5m_input_tokens, cacheCreationEphemeral5mInputTokens]
    write_1h: [cache_creation.ephemeral_1h_input_tokens, cacheCreationEphemeral1hInputTokens]
    output: output_tokens
    reasoning_inside: [thinking_tokens, output_tokens_details.thinking_tokens]
    tool_calls: [server_tool_use.web_search_requests, web_search_requests]
  codex: &codex
    input: input_tokens
    read_inside: [cached_input_tokens, cache_read_input_tokens]
    write_inside: cache_write_input_tokens
    output: output_tokens
    reasoning_inside: reasoning_output_tokens
  copilot: &copilot
    input: inputTokens
    read_inside: cacheReadTokens
    write_inside: cacheWriteTokens
    output: outputTokens
    reasoning_inside: reasoningTokens
  # The total settles whether reasoning comes on top, which it has done since OpenCode 1.3.16.
  opencode: &opencode
    {fresh: input, read_beside: cache.read, write_beside: cache.write, output: output, reasoning_beside: reasoning, total: total}
  cline: &cline {fresh: tokensIn, read_beside: cacheReads, write_beside: cacheWrites, output: tokensOut}
  ccusage: &ccusage
    input: inputTokens
    read_beside: [cacheReadTokens, cacheReadInputTokens]
    read_inside: cachedInputTokens # In its report on Codex.
    write_beside: [cacheCreationTokens, cacheCreationInputTokens]
    write_1h: cacheCreation1hTokens
    output: outputTokens
    reasoning_inside: reasoningOutputTokens
    total: totalTokens
  otel: &otel
    fresh: [input_tokens, prompt_tokens]
    read_beside: [cache_read.input_tokens, cache_read_input_tokens, input_tokens.cached, cached_tokens,
      details.cache_read_input_tokens, details.cache_read_tokens]
    write_beside: [cache_creation.input_tokens, cache_write.input_tokens, cache_creation_input_tokens,
      cache_write_input_tokens, details.cache_creation_input_tokens, details.cache_write_tokens]
    output: [output_tokens, completion_tokens]
    reasoning_inside: [reasoning.output_tokens, reasoning_tokens, details.reasoning_tokens]

# An answer whose length was not logged is assumed to have so many tokens, on average.
assumed_output: [200, 1000]

layouts:
  claude-print:
    title: Claude Code's `claude -p` output
    known_by: [[type=assistant, message.usage, session_id], [type=result, session_id, num_turns],
      [type=system, subtype=init, session_id]]
    kind: [type]
    labels: &claude-labels
      time: [timestamp]
      session: [sessionId]
      model: [model, message.model, data.message.message.model]
      project: [cwd]
      tier: [message.usage.service_tier, message.usage.speed, message.usage.inference_geo, usage.service_tier, usage.speed,
        usage.inference_geo]
    passed_over: [message.content, tool_use_result, event]
    rules:
      - {when: {type: system, subtype: init}, is: context}
      - when: {type: assistant}
        is: request
        id: [message.id]
        at: message.usage
        counts: *anthropic
        steps: {in: message.usage.iterations}
        early_output: {unless: message.stop_reason}
      # `modelUsage` is the session's so far, with its subagents; `usage` is one turn's, without them.
      - {when: {type: result, modelUsage: "*"}, is: total_so_far, stands_in: true, requests: num_turns, at: usage,
        counts: *anthropic, steps: {by_model: modelUsage}}
      - {when: {type: result, modelUsage: ""}, is: total, stands_in: true, requests: num_turns, id: [uuid], at: usage,
        counts: *anthropic}
      - {when: {type: [user, system, stream_event]}, is: copy}

  claude-code:
    title: Claude Code's transcript
    known_by: [[type=assistant, message.usage], [type=cost-state], [type=file-history-snapshot], [isSidechain, userType]]
    personal: true
    kind: [type]
    labels: *claude-labels
    passed_over: [message.content, toolUseResult, snapshot, attachment, data.normalizedMessages, data.message.message.content]
    rules:
      # A request has a row for each block of its answer. Each of `iterations` is a call, perhaps of another model.
      - when: {type: assistant}
        is: request
        id: [message.id, requestId]
        at: message.usage
        counts: *anthropic
        steps: {in: message.usage.iterations}
        early_output: {unless: message.stop_reason, most: 29}
      # A subagent's request, which its own file may have too.
      - {when: {type: progress, data.message.type: assistant}, is: request, id: [data.message.message.id],
        at: data.message.message.usage, counts: *anthropic}
      - {when: {type: cost-state}, is: total_so_far, counts: *anthropic, steps: {by_model: modelUsage}}
      - {when: {type: [user, system]}, is: copy}

  codex:
    title: Codex's rollout
    known_by: [[type=session_meta, payload], [type=turn_context, payload], [type=token_usage_record],
      [type=event_msg, payload.type=token_count]]
    personal: true
    kind: [type, payload.type]
    labels:
      time: [timestamp]
      model: [payload.model, payload.thread_settings.model]
      project: [payload.cwd]
      tier: [payload.service_tier, payload.thread_settings.service_tier]
    passed_over: [payload.content, payload.output, payload.replacement_history, payload.rate_limits,
      payload.truncation_policy, payload.item]
    rules:
      - {when: {type: session_meta}, is: context, session: payload.id,
        forked_from: [payload.forked_from_id, payload.source.subagent.thread_spawn.parent_thread_id]}
      - {when: {type: turn_context}, is: context}
      - {when: {payload.type: thread_settings_applied}, is: context}
      - {when: {type: token_usage_record}, is: request, id: [payload.response_id], at: payload.usage, counts: *codex}
      # An event is repeated, and copied into forks, with its running total unchanged.
      - when: {type: event_msg, payload.type: token_count}
        is: echo
        id_in_session: [payload.info.total_token_usage.input_tokens, payload.info.total_token_usage.output_tokens]
        at: payload.info.last_token_usage
        counts: *codex
      - {when: {type: event_msg, payload.type: token_count}, is: total_so_far, at: payload.info.total_token_usage,
        counts: *codex}
      - {when: {type: [response_item, compacted]}, is: copy}

  codex-exec:
    title: Codex's `codex exec --json` output
    known_by: [[type=thread.started], [type=turn.completed, usage]]
    kind: [type]
    passed_over: [item]
    rules:
      - {when: {type: thread.started}, is: context, session: thread_id, starts_session: true}
      - {when: {type: turn.completed}, is: total_so_far, stands_in: true, at: usage, counts: *codex}

  gemini-cli:
    title: Gemini CLI's chat
    known_by: [[sessionId, projectHash], [type=gemini, tokens]]
    personal: true
    kind: [type]
    rows: [messages, $set.messages]
    labels: {time: [timestamp], model: [model], project: [projectHash]}
    passed_over: [content, thoughts, toolCalls]
    rules:
      - {when: {projectHash: "*"}, is: context}
      - when: {type: gemini}
        is: request
        id: [id]
        at: tokens
        counts: {input: input, read_inside: cached, tool_input: tool, output: output, reasoning_beside: thoughts, total: total}

  gemini-print:
    title: Gemini CLI's `--output-format json`
    known_by: [[stats.models, stats.tools]]
    labels: {session: [session_id]}
    rules:
      - when: {stats.models: "*"}
        is: total_so_far
        stands_in: true
        counts: {input: prompt, fresh: input, read_inside: cached, tool_input: tool, output: candidates,
          reasoning_beside: thoughts, total: total}
        steps: {by_model: stats.models, at: tokens, requests: api.totalRequests}

  gemini-telemetry:
    title: Gemini CLI's telemetry
    known_by: [[attributes.event.name=gemini_cli.config], [attributes.event.name=gemini_cli.api_request],
      [attributes.event.name=gemini_cli.api_response]]
    personal: true
    kind: [attributes.event.name, name]
    labels: {time: [attributes.event.timestamp], model: [attributes.model]}
    passed_over: [scopeMetrics]
    rules:
      - when: {attributes.event.name: gemini_cli.api_response}
        is: request
        id: [attributes.event.timestamp]
        at: attributes
        counts: {input: input_token_count, read_inside: cached_content_token_count, tool_input: tool_token_count,
          output: output_token_count, reasoning_beside: thoughts_token_count, total: total_token_count}
      - {when: {attributes.gen_ai.operation.name: "*"}, is: copy}

  qwen-code:
    title: Qwen Code's chat
    known_by: [[type=assistant, sessionId, uuid, usageMetadata]]
    personal: true
    kind: [type]
    labels: {time: [timestamp], model: [model], project: [cwd]}
    passed_over: [message, toolCallResult]
    rules:
      - when: {type: assistant}
        is: request
        id: [uuid]
        at: usageMetadata
        counts: {input: promptTokenCount, read_inside: cachedContentTokenCount, output: candidatesTokenCount,
          reasoning_beside: thoughtsTokenCount, total: totalTokenCount}
      - {when: {type: system}, is: copy}

  copilot-cli:
    title: Copilot CLI's events
    known_by: [[type=session.start, data.sessionId], [type=session.shutdown, data], [type=assistant.message, data.messageId]]
    personal: true
    kind: [type]
    labels: {time: [timestamp], model: [model, data.model, data.usage.model], project: [data.context.cwd]}
    passed_over: [data.content, data.arguments, data.result, data.toolRequests, data.toolTelemetry, data.usage.accounting]
    rules:
      - {when: {type: session.start}, is: context, session: data.sessionId}
      - {when: {type: session.usage_record}, is: request, id: [id], at: data.usage, counts: *copilot}
      # After a resumption, some versions sum the whole session and others the last run. The messages' output tells which.
      - when: {type: session.shutdown}
        is: total_or_so_far
        stands_in: true
        id: [id]
        at: data.usage
        counts: *copilot
        steps: {by_model: data.modelMetrics, at: usage, requests: requests.count}
      - {when: {type: assistant.message}, is: total, id: [id], at: data, counts: {output: outputTokens}}
      - {when: {type: [session.compaction_start, session.compaction_complete, session.truncation, session.usage_info,
        session.usage_checkpoint, subagent.completed]}, is: copy}

  cursor:
    title: Cursor's usage export
    columns: [Input (w/ Cache Write), Input (w/o Cache Write)]
    labels: {time: [Date], model: [Model], key: [User]}
    rules:
      # A row can be far longer than any context, so it is no single request.
      - is: sums
        id: [Date]
        counts: {write_beside: Input (w/ Cache Write), fresh: Input (w/o Cache Write), read_beside: Cache Read,
          output: [Output Tokens, Output], total: Total Tokens}

  cline:
    title: the messages of Cline, Roo Code or Kilo Code
    known_by: [[ts, type=say, say]]
    personal: true
    kind: [say, ask]
    labels: {time: [ts], model: [modelInfo.modelId]}
    json_in_text: [text]
    rules:
      # Roo Code and Kilo Code, which write `apiProtocol`, have counted the cache in `tokensIn` since October 2025.
      - {when: {say: api_req_started, text.apiProtocol: ""}, is: request, id: [ts], at: text, counts: *cline,
        cache: usually_beside}
      - {when: {say: api_req_started, text.apiProtocol: "*"}, is: request, id: [ts], at: text, counts: *cline,
        cache: usually_inside}
      - {when: {say: [deleted_api_reqs, subagent_usage]}, is: sums, id: [ts], at: text, counts: *cline}
      - {when: {say: [text, reasoning, tool, condense_context, sliding_window_truncation]}, is: copy}

  opencode:
    title: OpenCode's messages
    known_by: [[sessionID, role], [sessionID, messageID], [messages.info.sessionID], [info.sessionID]]
    personal: true
    kind: [type, role, info.role]
    rows: [messages]
    labels: {time: [time.created, info.time.created], model: [modelID, info.modelID], project: [path.cwd, info.path.cwd]}
    passed_over: [parts, state, summary]
    rules:
      - {when: {role: assistant}, is: request, id: [id], at: tokens, counts: *opencode}
      - {when: {info.role: assistant}, is: request, id: [info.id], at: info.tokens, counts: *opencode}
      - {when: {type: step-finish}, is: copy}
      - {when: {info.title: "*"}, is: copy}

  bedrock:
    title: Amazon Bedrock's invocation log
    known_by: [[schemaType=ModelInvocationLog], [modelId, input.inputTokenCount]]
    kind: [schemaType]
    labels: {time: [timestamp], model: [modelId], key: [identity.arn], tier: [serviceTier, serviceTier.type]}
    passed_over: [input.inputBodyJson, output.outputBodyJson.content, output.outputBodyJson.output]
    repeated_under: [output.outputBodyJson]
    rules:
      - when: {schemaType: [ModelInvocationLog, ""]}
        is: request
        id: [requestId]
        counts:
          fresh: input.inputTokenCount
          read_beside: [input.cacheReadInputTokenCount, output.outputBodyJson.usage.cache_read_input_tokens,
            output.outputBodyJson.usage.cacheReadInputTokens, output.outputBodyJson.message.usage.cache_read_input_tokens]
          write_beside: [input.cacheWriteInputTokenCount, output.outputBodyJson.usage.cache_creation_input_tokens,
            output.outputBodyJson.usage.cacheWriteInputTokens,
            output.outputBodyJson.message.usage.cache_creation_input_tokens]
          write_1h: [output.outputBodyJson.usage.cache_creation.ephemeral_1h_input_tokens,
            output.outputBodyJson.message.usage.cache_creation.ephemeral_1h_input_tokens]
          output: output.outputTokenCount

  opentelemetry:
    title: OpenTelemetry spans
    known_by: [[resourceSpans], [resourceLogs], [context.span_id, attributes], [spanId, attributes], [span_id, attributes]]
    kind: [attributes.gen_ai.operation.name, attributes.event.name, name]
    rows: [resourceSpans, scopeSpans, spans, resourceLogs, scopeLogs, logRecords]
    pairs: [attributes]
    labels:
      time: [startTimeUnixNano, start_time, startTime, timeUnixNano]
      model: [attributes.gen_ai.response.model, attributes.gen_ai.request.model, attributes.model]
      tier: [attributes.openai.response.service_tier, attributes.gen_ai.openai.response.service_tier, attributes.speed]
    passed_over: [events, resource]
    rules:
      # The conventions count the cache in the input. Some instrumentations pass on Anthropic's count, which leaves it out.
      - when: {attributes.gen_ai.operation.name: [chat, text_completion, generate_content, embeddings, ""]}
        is: request
        id: [spanId, context.span_id]
        parent: [parentSpanId, parent_id]
        at: attributes.gen_ai.usage
        counts: *otel
        cache: usually_inside
      - when: {attributes.event.name: [api_request, claude_code.api_request]} # Claude Code's own event
        is: request
        id: [attributes.request_id]
        at: attributes
        counts: {fresh: input_tokens, read_beside: cache_read_tokens, write_beside: cache_creation_tokens,
          output: output_tokens}
      # These repeat the sum of the spans under them.
      - {when: {attributes.gen_ai.operation.name: [invoke_agent, invoke_workflow, execute_tool]}, is: copy}

  # Each of ccusage's reports sums the same transcripts, so only the first kind that a folder has is read.
  ccusage-blocks:
    title: ccusage's report by block
    known_by: [[blocks.tokenCounts]]
    personal: true
    sums_up: [claude-code, codex]
    rows: [blocks]
    labels: {time: [startTime], end: [actualEndTime, endTime], model: [models]}
    passed_over: [burnRate, projection, tokenLimitStatus]
    rules:
      - {when: {startTime: "*"}, is: sums, id: [startTime], requests: entries, at: tokenCounts, counts: *ccusage}
  ccusage-daily:
    title: ccusage's daily report
    known_by: [[daily.inputTokens], [type=daily, data.inputTokens], [projects, totals.inputTokens]]
    personal: true
    sums_up: [claude-code, codex, ccusage-blocks]
    rows: [daily, data, projects.*]
    repeated_under: [agents]
    labels: {time: [date, period], model: [modelName], project: [project]}
    rules:
      - &ccusage-period
        {when: {inputTokens: "*"}, is: sums, id: [date, week, month, period, sessionId], counts: *ccusage,
          steps: {in: modelBreakdowns, by_model: models}}
      - &ccusage-totals {when: {totals: "*"}, is: total, at: totals, counts: *ccusage}
  ccusage-weekly:
    title: ccusage's weekly report
    known_by: [[weekly.inputTokens]]
    personal: true
    sums_up: [claude-code, codex, ccusage-blocks, ccusage-daily]
    rows: [weekly]
    repeated_under: [agents]
    labels: {time: [week, period], model: [modelName]}
    rules: [{<<: *ccusage-period, days: 7}, *ccusage-totals]
  ccusage-sessions:
    title: ccusage's report by session
    known_by: [[sessions.inputTokens, sessions.lastActivity], [session.inputTokens, session.period]]
    personal: true
    sums_up: [claude-code, codex, ccusage-blocks, ccusage-daily, ccusage-weekly]
    rows: [sessions, session]
    repeated_under: [agents]
    labels: {time: [lastActivity, metadata.lastActivity], model: [modelName], project: [projectPath]}
    rules: [*ccusage-period, *ccusage-totals]
  ccusage-monthly:
    title: ccusage's monthly report
    known_by: [[monthly.inputTokens]]
    personal: true
    sums_up: [claude-code, codex, ccusage-blocks, ccusage-daily, ccusage-weekly, ccusage-sessions]
    rows: [monthly]
    repeated_under: [agents]
    labels: {time: [month, period], model: [modelName]}
    rules: [*ccusage-period, *ccusage-totals]
